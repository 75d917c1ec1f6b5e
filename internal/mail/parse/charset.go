package parse

import (
	"bytes"
	"encoding/base64"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/emersion/go-message/charset"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/arbitre-club/arbitre/internal/lazyregexp"
	"github.com/arbitre-club/arbitre/internal/textfile"
)

// decodeText returns raw as UTF-8. The bytes are believed before the label:
// text in another charset is almost never valid UTF-8 by chance.
func decodeText(raw []byte, label string) string {
	label = strings.ToLower(strings.TrimSpace(label))
	if strings.HasPrefix(label, "utf-32") && bytes.Contains(raw, []byte{0, 0}) {
		return decodeUTF32(raw)
	}
	if textfile.UTF16(raw) != nil {
		return textfile.Decode(raw)
	}
	switch label {
	case "utf-7", "unicode-1-1-utf-7":
		return decodeUTF7(decodeWestern(raw))
	case "", "utf-8", "utf8", "us-ascii", "iso-8859-1", "latin1":
		return decodeWestern(raw)
	}
	if !utf8.Valid(raw) || bytes.ContainsAny(raw, "\x00\x1b") { // wide, or shifted by escapes
		if r, err := charset.Reader(label, bytes.NewReader(raw)); err == nil {
			if text, err := io.ReadAll(r); err == nil {
				return string(text)
			}
		}
	}
	return decodeWestern(raw)
}

// decodeWestern reads UTF-8, and any byte that is not as Windows-1252.
func decodeWestern(raw []byte) string {
	if utf8.Valid(raw) {
		return string(raw)
	}
	var text strings.Builder
	for len(raw) > 0 {
		r, size := utf8.DecodeRune(raw)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(raw[0])
		}
		text.WriteRune(r)
		raw = raw[size:]
	}
	return text.String()
}

// decodeUTF32 tells the byte order by the first byte, which is 0 only in big-endian text.
func decodeUTF32(raw []byte) string {
	order := utf32.LittleEndian
	if raw[0] == 0 {
		order = utf32.BigEndian
	}
	text, _ := utf32.UTF32(order, utf32.UseBOM).NewDecoder().Bytes(raw) // it writes U+FFFD rather than fail
	return string(text)
}

var utf7Shift = lazyregexp.New(`\+[A-Za-z0-9+/]*-?`)

// decodeUTF7 reads RFC 2152, which old versions of Outlook and Exchange write.
// enmime's decoder gives up at a stray "+" or "~", as in a footer added on the way.
func decodeUTF7(text string) string {
	return utf7Shift().ReplaceAllStringFunc(text, func(shifted string) string {
		units, err := base64.RawStdEncoding.DecodeString(strings.TrimSuffix(shifted[1:], "-"))
		if err != nil || len(units) == 0 {
			return strings.TrimSuffix(shifted, "-")
		}
		return textfile.Decode(append([]byte{0xfe, 0xff}, units...))
	})
}
