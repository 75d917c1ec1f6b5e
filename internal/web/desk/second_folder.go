package desk

import (
	"github.com/arbitre-club/arbitre/internal/club/backup"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/web/page"
	"github.com/arbitre-club/arbitre/internal/web/view"
)

func chooseSecondFolder(r *page.Request) error {
	if err := backup.SetSecond(r.Ctx, r.Club, r.Actor, r.Text("folder")); err != nil {
		return err
	}
	if backup.ReadSecond(r.Club).Folder == "" {
		return r.Redirect(backupsPath, locale.M("second.stopped"))
	}
	return r.Redirect(backupsPath, locale.M("second.copied"))
}

func copyToSecondFolder(r *page.Request) error {
	if err := backup.CopyNow(r.Ctx, r.Club, r.Actor); err != nil {
		return err
	}
	return r.Redirect(backupsPath, locale.M("second.copied"))
}

func backupTasks(r *page.Request) ([]view.Task, error) {
	overdue, err := backup.Overdue(r.Ctx, r.Club, r.Actor)
	if overdue.IsZero() {
		return nil, err
	}
	task := view.Task{
		Text: overdue, Detail: locale.M("backup.take_help"), Tone: page.ToneWarn,
		Action: view.TaskAction{Label: locale.M("backup.title"), URL: backupsPath},
	}
	if second := backup.ReadSecond(r.Club); second.Folder != "" && !second.Present() {
		task.Detail = locale.M("second.away", locale.Text("folder", second.Folder))
	}
	return []view.Task{task}, nil
}
