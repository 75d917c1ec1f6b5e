package locale

import (
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed fr/*.toml en/*.toml
var files embed.FS

// A catalogue is loaded on first use, so a command pays for one language only.
var catalogues = map[Language]func() *i18n.Localizer{
	French:  sync.OnceValue(func() *i18n.Localizer { return mustLoad(French) }),
	English: sync.OnceValue(func() *i18n.Localizer { return mustLoad(English) }),
}

// An entry is a text, or a table of plural forms.
type entry struct {
	one, other string
}

// UnmarshalTOML implements [toml.Unmarshaler].
func (e *entry) UnmarshalTOML(value any) error {
	switch v := value.(type) {
	case string:
		e.other = v
	case map[string]any:
		e.one, _ = v["one"].(string)
		e.other, _ = v["other"].(string)
		if len(v) != 2 || e.one == "" {
			return fmt.Errorf("%v: want the plural forms one and other", v)
		}
	}
	if e.other == "" {
		return fmt.Errorf("%v: want a text", value)
	}
	return nil
}

// readEntries returns a language's entries. The entry "name" of the table
// [area] has the key "area.name".
func readEntries(lang Language) (map[string]entry, error) {
	paths, err := fs.Glob(files, string(lang)+"/*.toml")
	if err != nil {
		return nil, err
	}
	entries := map[string]entry{}
	for _, path := range paths {
		var tables map[string]map[string]entry
		if _, err := toml.DecodeFS(files, path, &tables); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		for area, table := range tables {
			for name, e := range table {
				key := area + "." + name
				if _, twice := entries[key]; twice {
					return nil, fmt.Errorf("%s: %s is defined twice", path, key)
				}
				entries[key] = e
			}
		}
	}
	return entries, nil
}

// mustLoad panics on a faulty catalogue: they are embedded, and tested.
func mustLoad(lang Language) *i18n.Localizer {
	entries, err := readEntries(lang)
	if err != nil {
		panic(err)
	}
	tag := language.MustParse(string(lang))
	bundle := i18n.NewBundle(tag)
	for key, e := range entries {
		if e.one == "" {
			e.one = e.other
		}
		if lang == French {
			e = entry{one: prepareFrench(e.one), other: prepareFrench(e.other)}
		}
		// French has a third form for whole millions, which reads like any plural in figures.
		bundle.MustAddMessages(tag, &i18n.Message{ID: key, One: e.one, Many: e.other, Other: e.other})
	}
	return i18n.NewLocalizer(bundle, string(lang))
}
