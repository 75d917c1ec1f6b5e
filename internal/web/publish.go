package web

type publishingKey struct{}

// publishing reports whether the page is for a static copy of the site.
func (v *visit) publishing() bool { return v.r.Context().Value(publishingKey{}) != nil }
