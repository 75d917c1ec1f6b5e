package cli

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/web"
)

// manifestName is the file that lists what publish wrote in a folder, and so may replace or remove.
const manifestName = ".arbitre-published"

func (a *app) publishCommand() *cobra.Command {
	return &cobra.Command{
		Use: "publish " + a.p.T("argument.folder"), Short: a.p.T("publish.short"), Example: "arbitre publish site", Args: cobra.ExactArgs(1),
		RunE: a.inClub(func(ctx context.Context, c *club.Club, args []string) error {
			count, err := publish(ctx, c, args[0])
			if fault, ok := errors.AsType[*fs.PathError](err); ok {
				return refusal.Unavailable("publish.cannot_write", locale.Text("folder", args[0]), locale.Text("cause", fault.Error()))
			}
			if err == nil {
				a.say(locale.M("publish.done", locale.Count(count), locale.Text("folder", args[0])))
			}
			return err
		}),
	}
}

// publish writes the public pages in a folder, and returns the number of files.
func publish(ctx context.Context, c *club.Club, dir string) (int, error) {
	settings, err := c.Settings(ctx)
	if err != nil {
		return 0, err
	}
	site, err := web.New(web.Config{Club: c})
	if err != nil {
		return 0, err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return 0, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return 0, err
	}
	defer root.Close()
	folder, err := readPublished(root)
	if err != nil {
		return 0, err
	}
	if err = site.Publish(ctx, settings.Language, folder.write); err == nil {
		err = folder.removeStale()
	}
	return len(folder.fresh), errors.Join(err, folder.saveManifest())
}

// A publishedFolder may also hold other people's files, which are left alone.
type publishedFolder struct {
	root  *os.Root
	ours  map[string]bool // by this run or an earlier one
	fresh map[string]bool // by this run
}

func readPublished(root *os.Root) (*publishedFolder, error) {
	manifest, err := root.ReadFile(manifestName)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	f := &publishedFolder{root: root, ours: map[string]bool{}, fresh: map[string]bool{}}
	for line := range strings.Lines(string(manifest)) {
		f.ours[strings.TrimSpace(line)] = true
	}
	return f, nil
}

func (f *publishedFolder) write(name string, content []byte) error {
	old, err := f.root.ReadFile(name)
	same := err == nil && bytes.Equal(old, content)
	if err == nil && !same && !f.ours[name] {
		return refusal.Conflict("publish.not_ours", locale.Text("file", filepath.Join(f.root.Name(), name)))
	}
	f.ours[name], f.fresh[name] = true, true
	if same {
		return nil // its date stays, so an upload can skip it
	}
	if err := f.root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	return f.root.WriteFile(name, content, 0o644)
}

// removeStale removes the pages that the site no longer has: one may hold a name since erased.
func (f *publishedFolder) removeStale() error {
	for name := range f.ours {
		if f.fresh[name] {
			continue
		}
		if err := f.root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		delete(f.ours, name)
		// Its folders go too, up to the first that is not empty.
		for dir := path.Dir(name); dir != "." && f.root.Remove(dir) == nil; {
			dir = path.Dir(dir)
		}
	}
	return nil
}

func (f *publishedFolder) saveManifest() error {
	if len(f.ours) == 0 {
		return nil
	}
	return f.root.WriteFile(manifestName, []byte(strings.Join(slices.Sorted(maps.Keys(f.ours)), "\n")+"\n"), 0o644)
}
