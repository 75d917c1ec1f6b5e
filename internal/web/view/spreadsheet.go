package view

import (
	"bytes"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/spreadsheet"
	"github.com/arbitre-club/arbitre/internal/web/page"
)

// A SpreadsheetInput is the part "spreadsheet-input": text to paste, or a file to choose.
type SpreadsheetInput struct {
	Label, Help locale.Message
	File        string     // the name of the file that came with the form
	Carried     url.Values // brings that file back with the next one
}

// NewSpreadsheetInput returns the input, holding any file that came with the form.
func NewSpreadsheetInput(r *page.Request, label, help locale.Message) (SpreadsheetInput, error) {
	input := SpreadsheetInput{Label: label, Help: help}
	file, err := r.Upload("file")
	if len(file.Data) > 0 && r.Text("pasted") == "" {
		input.File, input.Carried = file.Name, file.Carried("file")
	}
	return input, err
}

// TypedSpreadsheet returns what was given in the part "spreadsheet-input", which may be nothing.
func TypedSpreadsheet(r *page.Request) (spreadsheet.File, error) {
	file, err := r.Upload("file")
	justChosen := len(file.Data) > 0 && r.HTTP.MultipartForm != nil && len(r.HTTP.MultipartForm.File["file"]) > 0
	typed := spreadsheet.File{Data: file.Data, Choices: typedChoices(r), Headed: r.Ticked("headed")}
	switch {
	case r.Text("pasted") == "":
		return typed, err
	case justChosen:
		return spreadsheet.File{}, refusal.Invalid("desk.text_and_file").In("pasted")
	default:
		typed.Data = []byte(r.Typed("pasted"))
		return typed, nil
	}
}

// choicePrefix starts the name of the input that says what a column holds, which its letters end.
const choicePrefix = "holds_"

func typedChoices(r *page.Request) (choices []spreadsheet.Choice) {
	for _, input := range slices.Sorted(maps.Keys(r.HTTP.PostForm)) {
		if letters, ok := strings.CutPrefix(input, choicePrefix); ok && r.Text(input) != "" {
			choices = append(choices, spreadsheet.Choice{Column: letters, As: r.Text(input)})
		}
	}
	return choices
}

// ColumnChoices is the part "column-choices", which asks what each column of a file holds.
type ColumnChoices struct {
	Columns []page.Field
	Headed  bool
	Open    bool
}

// ChoicesFor returns the choices for a file that is read for those columns. A bare list has none.
func ChoicesFor(r *page.Request, file spreadsheet.File, columns []spreadsheet.Column) ColumnChoices {
	choices := ColumnChoices{Headed: file.Headed, Open: file.Headed || len(file.Choices) > 0}
	found := spreadsheet.Survey(file, columns)
	if len(found) < 2 && !choices.Open {
		return choices
	}
	for _, f := range found {
		c := page.Field{Kind: "select", Name: choicePrefix + f.Letters, Label: f.Title, Help: f.Sample, Value: r.Text(choicePrefix + f.Letters)}
		c.Options = []page.Option{{Label: r.Printer.T("columns.unread")}}
		if !f.As.IsZero() {
			c.Options[0].Label = r.Printer.T("columns.guessed", locale.Sub("column", f.As))
		}
		if c.Value != "" {
			c.Options[0].Label = r.Printer.T("columns.guess")
		}
		for _, meaning := range spreadsheet.Meanings(columns) {
			c.Options = append(c.Options, page.Option{Value: meaning.Key, Label: r.Printer.Say(meaning.Label)})
		}
		c.Options = append(c.Options, page.Option{Value: spreadsheet.Ignored, Label: r.Printer.T("columns.ignore")})
		choices.Columns = append(choices.Columns, c)
	}
	return choices
}

// RequiredSpreadsheet is [TypedSpreadsheet] for a form that has nothing else to send.
func RequiredSpreadsheet(r *page.Request) (spreadsheet.File, error) {
	file, err := TypedSpreadsheet(r)
	if err == nil && len(file.Data) == 0 {
		err = refusal.Invalid("desk.no_sheet").In("pasted")
	}
	return file, err
}

// DownloadSpreadsheet answers with a table, in the format that the file's name ends with.
func DownloadSpreadsheet(r *page.Request, name string, table spreadsheet.Table) error {
	format := spreadsheet.Format(strings.TrimPrefix(path.Ext(name), "."))
	if format != spreadsheet.CSV && format != spreadsheet.XLSX {
		return page.ErrNoPage
	}
	var file bytes.Buffer
	if err := table.Write(&file, format, r.Printer.Language()); err != nil {
		return err
	}
	return r.Download(name, format.MediaType(), file.Bytes())
}
