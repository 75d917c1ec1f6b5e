package web

import (
	"strconv"
	"strings"
	"testing"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/backup"
	"github.com/arbitre-club/arbitre/internal/club/clubtest"
	"github.com/arbitre-club/arbitre/internal/tournament/terms"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

func TestTheDeskHandsOverBackupsThatRestore(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("chlem", "duel", terms.Knockout, "Alix", "Basile")
	file := s.organiser().post("/desk/backups", nil)
	contents, err := backup.Restore(t.Context(), clubtest.Unopened(t).Config, club.Terminal(), "download", strings.NewReader(file.body))
	if err != nil || contents.Tournaments != 1 || !strings.Contains(file.header.Get("Content-Disposition"), "club-2026-03-02-1200.arbitre") {
		t.Errorf("%+v, %v, %v", contents, file.header, err)
	}
}

func TestUpkeepAtTheDesk(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.create("chlem", "duel", terms.Knockout, "Alix", "Basile")
	_, err := backup.Keep(t.Context(), s.club.Club)
	s.check(err)
	s.check(s.club.ChangeSettings(t.Context(), club.Terminal(), club.SettingsChange{Paused: new(true)}))
	alix, err := s.club.PlayerNamed(t.Context(), "Alix")
	s.check(err)

	b := s.organiserTab()
	b.Open("/desk")
	b.Click("Reprendre")
	b.See("ont repris")
	b.Open("/desk/backups")
	b.See("Télécharger une sauvegarde")
	b.inspect("desk-backups")
	b.Open(view.PlayerDeskURL(alix.ID))
	b.Click("Effacer cette personne…")
	b.See("Effacer définitivement Alix")
	b.Click("Confirmer")
	b.See("Anonyme " + strconv.Itoa(alix.ID))
}
