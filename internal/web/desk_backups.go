package web

import (
	"bytes"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/locale"
)

const backupType = "application/octet-stream"

// Downloads are posted, since each adds a line to the club's history.
func (s *Server) backupRoutes() []Route {
	return []Route{
		get(Organiser, "/desk/backups", s.showBackups),
		post(Organiser, "/desk/backups", s.takeBackup).uploads(),
		post(Organiser, "/desk/backups/kept", s.fetchBackup),
		post(Organiser, "/desk/resume", s.resumeClub),
	}
}

type backupsView struct {
	Kept         []keptBackupView
	Folder       string
	Latest, Days int
}

type keptBackupView struct {
	club.KeptBackup
	Kilobytes int
}

func (s *Server) showBackups(v *visit) error {
	kept, err := s.club.KeptBackups(v.actor)
	if err != nil {
		return err
	}
	view := backupsView{Folder: s.club.BackupFolder(), Latest: club.BackupsKept, Days: club.BackupDaysKept}
	for _, b := range kept {
		view.Kept = append(view.Kept, keptBackupView{KeptBackup: b, Kilobytes: int((b.Bytes + 999) / 1000)})
	}
	return v.render("desk-backups", view)
}

func (s *Server) takeBackup(v *visit) error {
	var file bytes.Buffer
	if err := s.club.Backup(v.ctx, v.actor, &file); err != nil {
		return err
	}
	return v.download("club-"+s.club.Now().In(v.settings.Zone).Format(time.DateOnly+"-1504")+club.BackupExtension, backupType, file.Bytes())
}

func (s *Server) fetchBackup(v *visit) error {
	file, err := s.club.ReadKeptBackup(v.ctx, v.actor, v.typed("name"))
	if err != nil {
		return err
	}
	return v.download(v.typed("name"), backupType, file)
}

func (s *Server) pauseChores(v *visit) ([]chore, error) {
	if !v.settings.Paused {
		return nil, nil
	}
	return []chore{{
		Text: locale.M("backup.paused"), Detail: locale.M("backup.paused_detail"), Tone: toneWarn,
		Action: choreAction{Label: locale.M("backup.resume"), URL: "/desk/resume", Post: true},
	}}, nil
}

func (s *Server) resumeClub(v *visit) error {
	if err := s.club.ChangeSettings(v.ctx, v.actor, club.SettingsChange{Paused: new(false)}); err != nil {
		return err
	}
	return v.redirect("/desk", locale.M("backup.resumed"))
}
