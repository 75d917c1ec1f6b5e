package cli

import (
	"bufio"
	"context"
	"io"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/arbitre-club/arbitre/internal/locale"
	"github.com/arbitre-club/arbitre/internal/refusal"
)

const (
	batchCase   = `{"a":{"total":50,"lost":3.5},"b":{"total":50,"lost":4.5}}`
	batchAnswer = `{"case":3,"points_a":21,"points_b":19}` + "\n"
)

func appReading(stdin io.Reader, stdout io.Writer) *app {
	return &app{stdin: stdin, stdout: stdout, stderr: io.Discard, p: locale.NewPrinter(locale.English, time.UTC)}
}

func scoreBatch(ctx context.Context, stdin io.Reader, stdout io.Writer) int {
	return appReading(stdin, stdout).run(ctx, []string{"battle", "score", "--batch", "-"})
}

func TestBatchAsWindowsSavesIt(t *testing.T) {
	text := "\ufeff" + batchCase + "\r\n\r\n" + batchCase
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(text)
	for _, file := range []string{text, wide} {
		var out strings.Builder
		if status := scoreBatch(t.Context(), strings.NewReader(file), &out); status != 0 || out.String() != batchAnswer+batchAnswer {
			t.Errorf("%q: status %d, %q", file, status, out.String())
		}
	}
}

func TestBatchGoesOnAfterALineTooLong(t *testing.T) {
	var out strings.Builder
	status := scoreBatch(t.Context(), strings.NewReader(strings.Repeat("x", 3*maxBatchLine)+"\n"+batchCase), &out)
	if want := `{"error":"The line is longer than the limit of 1 MiB."}` + "\n" + batchAnswer; status != exitRefused || out.String() != want {
		t.Errorf("status %d, %q", status, out.String())
	}
}

func TestBatchAnswersAsItReadsAndCanBeInterrupted(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	stdin, cases := io.Pipe()
	defer cases.Close()
	answers, stdout := io.Pipe()
	status := make(chan int)
	go func() { status <- scoreBatch(ctx, stdin, stdout) }()

	if _, err := io.WriteString(cases, batchCase+"\n"); err != nil {
		t.Fatal(err)
	}
	if got, err := bufio.NewReader(answers).ReadString('\n'); err != nil || got != batchAnswer {
		t.Errorf("got %q, %v", got, err)
	}
	interrupt()
	if got := <-status; got != exitInterrupted {
		t.Errorf("status %d, want %d", got, exitInterrupted)
	}
}

func TestReadTextDecodesUpToItsLimit(t *testing.T) {
	read := func(limit int64) (string, error) {
		return appReading(strings.NewReader("B\x9cuf\r\n"), io.Discard).readText(t.Context(), "-", limit)
	}
	if got, err := read(6); err != nil || got != "Bœuf\n" {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := read(5); !refusal.Is(err, refusal.KindTooLarge) {
		t.Errorf("got %v, want too large", err)
	}
}
