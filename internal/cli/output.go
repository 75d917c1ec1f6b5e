package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/document"
	"github.com/arbitre-club/arbitre/internal/locale"
)

const formatJSON document.Format = "json"

// An output writes a command's result in the format that its flags ask for.
type output struct {
	app    *app
	format document.Format
	json   bool
}

// outputFlags gives cmd --format and --json.
func (a *app) outputFlags(cmd *cobra.Command) *output {
	out := &output{app: a, format: document.Text}
	choiceFlag(cmd, &out.format, "format", a.p.T("cli.flag_format"), document.Text, document.Markdown, document.BBCode, formatJSON)
	cmd.Flags().BoolVar(&out.json, "json", false, a.p.T("cli.flag_json"))
	return out
}

func (o *output) wantsJSON() bool { return o.json || o.format == formatJSON }

// write prints the document, or the value if JSON was asked for.
func (o *output) write(doc document.Document, value any) error {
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

func (a *app) printDocument(doc document.Document) error {
	return (&output{app: a, format: document.Text}).write(doc, nil)
}

// print writes a line of a command's result.
func (a *app) print(m locale.Message) { fmt.Fprintln(a.stdout, document.Printable(a.p.Say(m))) }

// columns returns a table's columns from catalogue entries cli_column.NAME. A name that starts with # holds numbers.
func (a *app) columns(names ...string) []document.Column {
	return mapped(names, func(name string) document.Column {
		name, numeric := strings.CutPrefix(name, "#")
		return document.Column{Title: a.p.T("cli_column." + name), Numeric: numeric}
	})
}

// tableOr returns a table, or if it has no row, the catalogue entry that says so.
func (a *app) tableOr(none string, columns []document.Column, rows [][]string) document.Block {
	if len(rows) == 0 {
		return document.Paragraph{Text: a.p.T(none)}
	}
	return document.Table{Columns: columns, Rows: rows}
}
