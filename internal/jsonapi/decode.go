package jsonapi

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/arbitre-club/arbitre/internal/exact"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

// Decode reads a user's JSON into the struct that target points to. It is
// stricter than [json.Unmarshal], and its refusals name the field, the value
// and what was due: an unknown field, an array of the wrong length and a null
// for a figure are all refused. A field that is absent keeps its value, and so
// does a null text, list, flag or pointer to a plain value. A map of texts
// keeps its other entries, and takes numbers and flags as they are written.
func Decode(data []byte, target any) error {
	return decodeValue(data, reflect.ValueOf(target).Elem(), "")
}

func decodeValue(data []byte, v reflect.Value, path string) error {
	switch v.Addr().Interface().(type) {
	case *exact.Number:
		return decodeWhole(data, v, path, "decode.want_number")
	case json.Unmarshaler, encoding.TextUnmarshaler:
		return decodeWhole(data, v, path, "decode.want_value")
	}
	switch kind := v.Kind(); {
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return decodeValue(data, v.Elem(), path)
	case kind == reflect.Struct:
		return decodeObject(data, v, path)
	case kind == reflect.Map:
		return decodeTexts(data, v, path)
	case kind == reflect.Slice, kind == reflect.Array:
		return decodeList(data, v, path)
	case kind == reflect.Bool:
		return decodeWhole(data, v, path, "decode.want_bool")
	case v.CanInt(), v.CanUint():
		return decodeWhole(withoutZeroFraction(data), v, path, "decode.want_whole")
	case v.CanFloat():
		return decodeWhole(data, v, path, "decode.want_number")
	case kind == reflect.String && plainText(data):
		v.SetString(string(data[1 : len(data)-1]))
		return nil
	default:
		return decodeWhole(data, v, path, "decode.want_text")
	}
}

// plainText reports whether data is a JSON text that reads as it is written.
func plainText(data []byte) bool {
	last := len(data) - 1
	return last > 0 && data[0] == '"' && data[last] == '"' &&
		!bytes.ContainsFunc(data[1:last], func(r rune) bool { return r < ' ' || r == '"' || r == '\\' || r == utf8.RuneError })
}

// withoutZeroFraction turns 3.0, which other languages write for 3, into 3.
func withoutZeroFraction(number []byte) []byte {
	if whole, fraction, ok := strings.Cut(string(number), "."); ok && strings.Trim(fraction, "0") == "" {
		return []byte(whole)
	}
	return number
}

// decodeWhole leaves data to package json. The key says what was due.
func decodeWhole(data []byte, v reflect.Value, path, key string) error {
	err := json.Unmarshal(data, v.Addr().Interface())
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return refusal.Invalid("decode.syntax", locale.Excerpt("text", string(data)), locale.Text("cause", err.Error()))
	}
	if _, ok := errors.AsType[*json.UnmarshalTypeError](err); ok || string(data) == "null" {
		return wrongValue(data, path, locale.M(key))
	}
	if err != nil {
		return wrongValue(data, path, locale.Verbatim(err.Error()))
	}
	return nil
}

func wrongValue(data []byte, path string, due locale.Message) error {
	return refusal.Invalid("decode.value", locale.Excerpt("field", cmp.Or(path, "JSON")), locale.Excerpt("value", string(data)), locale.Sub("due", due)).In(path)
}

func decodeObject(data []byte, v reflect.Value, path string) error {
	var members map[string]json.RawMessage
	if err := decodeWhole(data, reflect.ValueOf(&members).Elem(), path, "decode.want_object"); err != nil {
		return err
	}
	if path != "" {
		path += "."
	}
	var known []string
	for _, field := range fieldsOf(v.Type()) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" || name == "-" {
			continue
		}
		known = append(known, name)
		if member, ok := members[name]; ok && (string(member) != "null" || !mayBeNull(field.Type)) {
			if err := decodeValue(member, v.FieldByIndex(field.Index), path+name); err != nil {
				return err
			}
		}
		delete(members, name)
	}
	if len(members) > 0 {
		first := slices.Min(slices.Collect(maps.Keys(members)))
		return refusal.Invalid(locale.Either(len(known) > 0, "decode.unknown_field", "decode.no_fields"), locale.Excerpt("field", path+first), locale.List("known", known)).In(path + first)
	}
	return nil
}

// knownFields spares each object of a long list the listing of its type's fields.
var knownFields sync.Map

func fieldsOf(t reflect.Type) []reflect.StructField {
	fields, ok := knownFields.Load(t)
	if !ok {
		fields, _ = knownFields.LoadOrStore(t, reflect.VisibleFields(t))
	}
	return fields.([]reflect.StructField)
}

// A null figure is a missing one, which must not pass for 0.
func mayBeNull(t reflect.Type) bool {
	return slices.Contains([]reflect.Kind{reflect.String, reflect.Slice, reflect.Bool}, t.Kind()) ||
		t.Kind() == reflect.Pointer && (t.Elem().Kind() != reflect.Struct || t.Elem() == reflect.TypeFor[exact.Number]())
}

func decodeList(data []byte, v reflect.Value, path string) error {
	var elements []json.RawMessage
	if err := decodeWhole(data, reflect.ValueOf(&elements).Elem(), path, "decode.want_list"); err != nil {
		return err
	}
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), len(elements), len(elements)))
	} else if len(elements) != v.Len() {
		return wrongValue(data, path, locale.M("decode.want_list_of", locale.Count(v.Len())))
	}
	for i, element := range elements {
		if err := decodeValue(element, v.Index(i), path+"["+strconv.Itoa(i)+"]"); err != nil {
			return err
		}
	}
	return nil
}

func decodeTexts(data []byte, v reflect.Value, path string) error {
	var members map[string]json.RawMessage
	if err := decodeWhole(data, reflect.ValueOf(&members).Elem(), path, "decode.want_object"); err != nil {
		return err
	}
	if v.IsNil() {
		v.Set(reflect.MakeMap(v.Type()))
	}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		text := string(members[name])
		if strings.ContainsAny(text[:1], `"[{n`) {
			if err := decodeWhole(members[name], reflect.ValueOf(&text).Elem(), path+"."+name, "decode.want_text"); err != nil {
				return err
			}
		}
		v.SetMapIndex(reflect.ValueOf(name), reflect.ValueOf(text))
	}
	return nil
}
