package locale

import "time"

// Has reports whether the catalogues have an entry, for the few that are optional.
func Has(key string) bool { return NewPrinter(English, time.UTC).T(key) != "⟦"+key+"⟧" }
