package web

import (
	"encoding/base64"
	"encoding/json"
	"net/http"
	"time"

	"github.com/arbitre-club/arbitre/internal/locale"
)

const (
	languageCookie = "arbitre_lang"
	flashCookie    = "arbitre_flash"

	// maxFlash, in bytes of JSON, keeps the cookie under the 4,096 that browsers store.
	maxFlash = 2800
	// maxNotice is the length at which a flashed message is cut, in characters.
	maxNotice = 400
)

// cookie returns a cookie's value, or "".
func (v *visit) cookie(name string) string {
	c, err := v.r.Cookie(name)
	if err != nil {
		return ""
	}
	return c.Value
}

// setCookie sets a cookie that scripts cannot read. A negative life removes it.
func (v *visit) setCookie(name, value string, life time.Duration) {
	http.SetCookie(v.w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(life.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: v.server.secure(v.r),
	})
}

// chooseLanguage takes ?lang and remembers it; else what was remembered; else
// the browser's preference; else fallback.
func (v *visit) chooseLanguage(fallback locale.Language) locale.Language {
	if lang, ok := locale.Parse(v.r.URL.Query().Get("lang")); ok {
		v.setCookie(languageCookie, string(lang), 365*24*time.Hour)
		return lang
	}
	if lang, ok := locale.Parse(v.cookie(languageCookie)); ok {
		return lang
	}
	return locale.Negotiate(v.r.Header.Get("Accept-Language"), fallback)
}

// A tone is the colour of a notice or a badge, and the name of its CSS class.
type tone string

const (
	toneGood tone = "good"
	toneWarn tone = "warn"
)

// A notice is a message shown once, at the top of the next page.
type notice struct {
	Tone tone   `json:"tone"`
	Text string `json:"text"`
}

// warn adds warnings to the next page. Call it before redirect.
func (v *visit) warn(warnings ...locale.Message) { v.flash(toneWarn, warnings...) }

func (v *visit) flash(t tone, messages ...locale.Message) {
	var fresh []notice
	for _, m := range messages {
		text := []rune(v.printer.Say(m))
		if len(text) > maxNotice {
			text = append(text[:maxNotice], '…')
		}
		if len(text) > 0 {
			fresh = append(fresh, notice{Tone: t, Text: string(text)})
		}
	}
	// The latest come first: what was done, then its warnings.
	v.notices = append(fresh, v.notices...)
	for kept := v.notices; len(kept) > 0; kept = kept[:len(kept)-1] {
		if data, err := json.Marshal(kept); err == nil && len(data) <= maxFlash {
			v.setCookie(flashCookie, base64.RawURLEncoding.EncodeToString(data), time.Minute)
			return
		}
	}
}

// takeNotices returns what the previous action left to say, and forgets it.
func (v *visit) takeNotices() []notice {
	value := v.cookie(flashCookie)
	if value == "" {
		return nil
	}
	v.setCookie(flashCookie, "", -time.Second)
	var notices []notice
	if data, err := base64.RawURLEncoding.DecodeString(value); err != nil || json.Unmarshal(data, &notices) != nil {
		return nil
	}
	return notices
}
