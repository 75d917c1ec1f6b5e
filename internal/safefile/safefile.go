// Package safefile writes a file whole or not at all.
package safefile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Write gives path what fill writes, readable by its owner alone. Until it is
// all on disk, whatever was at path stays as it was.
func Write(path string, fill func(io.Writer) error) error {
	f, err := os.CreateTemp(filepath.Dir(path), ".partial-*")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	if err = fill(f); err == nil {
		err = f.Sync()
	}
	if err != nil {
		_ = f.Close()
		return err
	}
	if err := f.Close(); err != nil {
		return err
	}
	return Rename(f.Name(), path)
}

// Rename renames a file in a way that outlasts a power cut, where the system
// can promise that: Windows cannot flush a folder.
func Rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Dir(to)); err == nil {
		_ = errors.Join(dir.Sync(), dir.Close())
	}
	return nil
}
