package desk

import (
	"bytes"
	"time"

	"github.com/arbitre-club/arbitre/internal/club"
	"github.com/arbitre-club/arbitre/internal/club/backup"
	"github.com/arbitre-club/arbitre/internal/desktop"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

const (
	backupsPath = "/desk/backups"
	backupType  = "application/octet-stream"
)

// Downloads are posted, since each adds a line to the club's history.
func backupRoutes() []page.Route {
	return []page.Route{
		page.Get(page.Organiser, "/desk/backups", showBackups),
		page.Post(page.Organiser, "/desk/backups", takeBackup).Uploads().Repeatable(),
		page.Post(page.Organiser, "/desk/backups/kept", fetchBackup).Repeatable(),
		page.Post(page.Organiser, "/desk/resume", resumeClub),
		page.Post(page.Organiser, "/desk/date", confirmDate),
		page.Post(page.Organiser, "/desk/backups/second", chooseSecondFolder).From(showBackups).Uploads(),
		page.Post(page.Organiser, "/desk/backups/second/copy", copyToSecondFolder).From(showBackups).Uploads(),
		page.Post(page.Anyone, "/setup/{token}/restore", restoreAtFirstRun).From(showSetup).Streams(),
		page.Post(page.Organiser, "/desk/backups/restore", restoreFile).From(showBackups).Streams(),
		page.Post(page.Organiser, "/desk/backups/back", restoreKept).From(showBackups).Uploads(),
	}
}

type backupsView struct {
	Kept         []keptBackupView
	Folder       string
	Latest, Days int
	Second       backup.Second
	Drives       []string // to suggest for it
	Overdue      locale.Message
}

type keptBackupView struct {
	backup.File
	Kilobytes int
}

func showBackups(r *page.Request) error {
	kept, err := backup.List(r.Club, r.Actor)
	if err != nil {
		return err
	}
	data := backupsView{Folder: backup.Folder(r.Club), Latest: backup.LatestKept, Days: backup.DaysKept}
	if data.Overdue, err = backup.Overdue(r.Ctx, r.Club, r.Actor); err != nil {
		return err
	}
	if data.Second = backup.ReadSecond(r.Club); data.Second.Folder == "" && r.Desktop() != nil {
		data.Drives = desktop.Drives()
	}
	for _, b := range kept {
		data.Kept = append(data.Kept, keptBackupView{File: b, Kilobytes: int((b.Bytes + 999) / 1000)})
	}
	return r.Render("desk-backups", data)
}

func takeBackup(r *page.Request) error {
	var file bytes.Buffer
	if err := backup.Write(r.Ctx, r.Club, r.Actor, &file); err != nil {
		return err
	}
	return r.Download("club-"+r.Club.Now().In(r.Settings.Zone).Format(time.DateOnly+"-1504")+backup.Extension, backupType, file.Bytes())
}

func fetchBackup(r *page.Request) error {
	file, err := backup.Read(r.Ctx, r.Club, r.Actor, r.Typed("name"))
	if err != nil {
		return err
	}
	return r.Download(r.Typed("name"), backupType, file)
}

func pauseTasks(r *page.Request) ([]view.Task, error) {
	if !r.Settings.Paused {
		return nil, nil
	}
	return []view.Task{{
		Text: locale.M("backup.paused"), Detail: locale.M("backup.paused_detail"), Tone: page.ToneWarn,
		Action: view.TaskAction{Label: locale.M("backup.resume"), URL: "/desk/resume", Post: true},
	}}, nil
}

func resumeClub(r *page.Request) error {
	if err := r.Club.ChangeSettings(r.Ctx, r.Actor, club.SettingsChange{Paused: new(false)}); err != nil {
		return err
	}
	return r.Redirect("/desk", locale.M("backup.resumed"))
}
