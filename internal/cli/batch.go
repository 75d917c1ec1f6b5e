package cli

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/arbitre-club/arbitre/internal/jsonapi"
	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
	"github.com/arbitre-club/arbitre/internal/textfile"
)

const maxBatchLine = mebibyte

// addBatch gives cmd a second form, --batch FILE, which takes no arguments and
// answers each JSON line of the file with one of its own. Call it once the
// command's Args and RunE are set. A case is read by [jsonapi.Decode]; the error of
// a line is written in English, since JSON is never translated.
func addBatch[Case, Result any](a *app, cmd *cobra.Command, answer func(Case) (Result, error)) {
	path := cmd.Flags().String("batch", "", a.p.T("cli.flag_batch"))
	checkArgs, run := cmd.Args, cmd.RunE
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		switch {
		case cmd.Flags().Changed("batch") && len(args) > 0:
			return refusal.Invalid("cli.batch_arguments")
		case cmd.Flags().Changed("batch"):
			return nil
		default:
			return checkArgs(cmd, args)
		}
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !cmd.Flags().Changed("batch") {
			return run(cmd, args)
		}
		return a.runBatch(cmd.Context(), *path, func(line []byte) (any, error) {
			var c Case
			if err := jsonapi.Decode(caseOf(line), &c); err != nil {
				return nil, err
			}
			return answer(c)
		})
	}
}

// caseOf returns the case of a line that is a whole test vector,
// {"in": …, "want": …}, and any other line as it is.
func caseOf(line []byte) []byte {
	var vector struct {
		In json.RawMessage `json:"in"`
	}
	if bytes.Contains(line, []byte(`"in"`)) && json.Unmarshal(line, &vector) == nil && vector.In != nil {
		return vector.In
	}
	return line
}

type batchError struct {
	Error string `json:"error"`
}

func (a *app) runBatch(ctx context.Context, path string, answer func(line []byte) (any, error)) error {
	file, err := a.openFile(ctx, path)
	if err != nil {
		return err
	}
	defer file.Close()
	out := bufio.NewWriter(a.stdout)
	defer out.Flush()
	results := json.NewEncoder(out)
	results.SetEscapeHTML(false)

	lines := newLineReader(flushingReader{file, out})
	var cases, bad, firstBad int
	for number := 1; ctx.Err() == nil; number++ {
		var result any
		line, err := lines.next()
		switch {
		case errors.Is(err, io.EOF) && bad > 0:
			return refusal.Invalid("cli.batch_refused", locale.Count(bad), locale.Int("line", firstBad))
		case errors.Is(err, io.EOF) && cases == 0:
			a.say(locale.M("cli.batch_empty"))
			return nil
		case errors.Is(err, io.EOF):
			return out.Flush()
		case errors.Is(err, bufio.ErrBufferFull):
			err = refusal.TooLarge("cli.batch_line_too_long", locale.Int("limit", maxBatchLine/mebibyte))
		case err != nil:
			return unreadable(path, err)
		case len(line) == 0:
			continue
		default:
			result, err = answer(line)
		}
		if cases++; err != nil {
			if bad++; bad == 1 {
				firstBad = number
			}
			result = batchError{err.Error()}
		}
		if err := results.Encode(result); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// A flushingReader sends the answers so far before it waits for more cases, so
// that a program can converse with a batch through pipes.
type flushingReader struct {
	cases   io.Reader
	answers *bufio.Writer
}

func (r flushingReader) Read(p []byte) (int, error) {
	_ = r.answers.Flush() // a failure is kept, and returned by the next write
	return r.cases.Read(p)
}

// A lineReader reads lines of UTF-8 or UTF-16 in bounded memory.
type lineReader struct{ text *bufio.Reader }

func newLineReader(r io.Reader) lineReader {
	raw := bufio.NewReaderSize(r, maxBatchLine)
	_, _ = raw.Peek(2) // a failure shows on the next read
	start, _ := raw.Peek(raw.Buffered())
	if wide := textfile.UTF16(start); wide != nil {
		return lineReader{bufio.NewReaderSize(wide.NewDecoder().Reader(raw), maxBatchLine)}
	}
	return lineReader{raw}
}

// next returns the next line, trimmed. It skips a line that is too long and
// returns [bufio.ErrBufferFull].
func (r lineReader) next() ([]byte, error) {
	line, err := r.text.ReadSlice('\n')
	if errors.Is(err, bufio.ErrBufferFull) {
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = r.text.ReadSlice('\n')
		}
		return nil, bufio.ErrBufferFull
	}
	if errors.Is(err, io.EOF) && len(line) > 0 {
		err = nil
	}
	return bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))), err
}
