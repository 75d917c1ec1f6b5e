package cli

import (
	"encoding/json"
	"io"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/report"
)

const formatJSON report.Format = "json"

// An output writes a command's result in the format that its flags ask for.
type output struct {
	app    *app
	format report.Format
	json   bool
}

// outputFlags gives cmd --format and --json.
func (a *app) outputFlags(cmd *cobra.Command) *output {
	out := &output{app: a, format: report.Text}
	choiceFlag(cmd, &out.format, "format", a.p.T("cli.flag_format"), report.Text, report.Markdown, report.BBCode, formatJSON)
	cmd.Flags().BoolVar(&out.json, "json", false, a.p.T("cli.flag_json"))
	return out
}

func (o *output) wantsJSON() bool { return o.json || o.format == formatJSON }

// write prints the document, or the value if JSON was asked for.
func (o *output) write(doc report.Document, value any) error {
	if o.wantsJSON() {
		return o.app.writeJSON(value)
	}
	_, err := io.WriteString(o.app.stdout, doc.Render(o.format))
	return err
}

// writeJSON prints a result as indented JSON.
func (a *app) writeJSON(value any) error {
	encoder := json.NewEncoder(a.stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func (a *app) printDocument(doc report.Document) error {
	return (&output{app: a, format: report.Text}).write(doc, nil)
}
