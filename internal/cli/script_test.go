package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"arbitre": func() { os.Exit(Main()) }})
}

// TestScripts runs the program as a user does, each script with a club of its
// own. UPDATE_SCRIPTS=1 rewrites the files that "cmp" finds different.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		UpdateScripts:       os.Getenv("UPDATE_SCRIPTS") != "",
		Setup: func(env *testscript.Env) error {
			root, err := filepath.Abs(filepath.Join("..", ".."))
			env.Setenv("REPO", root)
			env.Setenv("ARBITRE_DATA", filepath.Join(env.WorkDir, "club"))
			env.Setenv("LANG", "C")
			env.Setenv("TZ", "UTC")
			return err
		},
	})
}
