package store

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// altered returns the frozen database after a write.
func altered(t *testing.T, write func(*Tx) error) []byte {
	t.Helper()
	p := place{dir: t.TempDir()}
	check(t, os.WriteFile(filepath.Join(p.dir, FileName), frozen(t), 0o600))
	s := p.open(t)
	check(t, s.Write(t.Context(), write))
	check(t, s.Close())
	file, err := os.ReadFile(filepath.Join(p.dir, FileName))
	check(t, err)
	return file
}

func TestWhatCannotBeOpenedIsLeftUntouched(t *testing.T) {
	const page = 4096
	whole, garbage := frozen(t), bytes.Repeat([]byte{0xA5}, page)
	for name, c := range map[string]struct {
		file []byte
		key  string
	}{
		"garbage header":     {slices.Concat(garbage[:100], whole[100:]), "store.damaged"},
		"truncated":          {whole[:len(whole)/2], "store.damaged"},
		"zero length":        {nil, "store.damaged"},
		"a page overwritten": {slices.Concat(whole[:12*page], garbage, whole[13*page:]), "store.damaged"},
		"not a club's":       {altered(t, func(tx *Tx) error { return tx.exec(`DROP TABLE club`) }), "store.damaged"},
		"newer":              {altered(t, markNewer), "store.newer"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			path := filepath.Join(dir, FileName)
			check(t, os.WriteFile(path, c.file, 0o600))
			_, err := Open(t.Context(), dir, "")
			wantRefusal(t, err, c.key)
			if after, err := os.ReadFile(path); err != nil || !bytes.Equal(after, c.file) {
				t.Errorf("the file has changed (%v)", err)
			}
		})
	}
}

func TestALogWithoutItsDatabaseIsKept(t *testing.T) {
	for _, emptied := range []bool{false, true} {
		dir := t.TempDir()
		log := filepath.Join(dir, FileName+"-wal")
		check(t, os.WriteFile(log, []byte("the last writes"), 0o600))
		if emptied {
			check(t, os.WriteFile(filepath.Join(dir, FileName), nil, 0o600))
		}
		_, err := Open(t.Context(), dir, "")
		wantRefusal(t, err, "store.damaged")
		_, err = os.Stat(log)
		check(t, err)
	}
}
