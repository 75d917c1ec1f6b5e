package safefile_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/arbitre-club/arbitre/internal/safefile"
)

func TestAFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	dir := t.TempDir()
	path, halfWay := filepath.Join(dir, "file"), errors.New("half way")
	for _, outcome := range []error{nil, halfWay} {
		err := safefile.Write(path, func(w io.Writer) error {
			if outcome == nil {
				_, err := io.WriteString(w, "whole")
				return err
			}
			_, err := io.WriteString(w, "ha")
			return errors.Join(err, outcome)
		})
		data, _ := os.ReadFile(path)
		files, _ := os.ReadDir(dir)
		if !errors.Is(err, outcome) || string(data) != "whole" || len(files) != 1 {
			t.Errorf("error %v, content %q, %d files", err, data, len(files))
		}
	}
}
