package cli

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/backup"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/safefile"
)

func (a *app) backupCommand() *cobra.Command {
	return a.clubCommand("backup", func(ctx context.Context, c *club.Club, args []string) error {
		path := args[0]
		write := func(w io.Writer) error { return backup.Write(ctx, c, referee, w) }
		if path == "-" {
			if _, ok := terminalOf(a.stdout); ok {
				return misuse("backup.terminal")
			}
			return write(a.stdout)
		}
		if !replaceable(path) {
			return refusal.Conflict("backup.in_the_way", locale.Text("path", path))
		}
		safefile.Sweep(filepath.Dir(path))
		err := safefile.Write(path, write)
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			return refusal.Invalid("cli_sheet.unwritable", locale.Text("path", path), locale.Text("cause", failure.Err.Error())).Because(err)
		}
		return a.told(err, locale.M("backup.written", locale.Text("path", path)))
	}, fileArg)
}

// replaceable reports whether path holds nothing, or an earlier backup.
func replaceable(path string) bool {
	info, err := os.Lstat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return err != nil || info.Mode().IsRegular()
	}
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	return backup.IsBackup(f)
}

func (a *app) restoreCommand() *cobra.Command {
	cmd := a.command("restore", fileArg)
	// Unlike other commands, it makes no club until it has something to put there.
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		config, err := a.clubConfig()
		if err != nil {
			return err
		}
		file, err := a.openFile(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		defer file.Close()
		contents, err := backup.Restore(cmd.Context(), config, referee, args[0], file)
		if err == nil {
			a.say(locale.M("backup.restored", locale.Sub("contents", contents.Tell())))
		}
		return err
	}
	return cmd
}
