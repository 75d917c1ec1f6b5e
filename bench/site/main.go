// Command site measures the public standings of a 1,024-player tournament
// beside the same bytes from Go's static file server.
//
// Each server is a process of its own on loopback, loaded in turn by this one.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	players     = 1024
	rounds      = 5
	connections = 100
	turns       = 5
	turnLength  = time.Second
	page        = "/t/open/standings"
)

func main() {
	role, dir := flag.String("serve", "", "be the server of that kind: site or files"), flag.String("dir", "", "the server's folder")
	flag.Parse()
	run := compare
	if *role != "" {
		run = func(ctx context.Context) error { return serve(ctx, *role, *dir) }
	}
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func compare(ctx context.Context) error {
	dir, err := os.MkdirTemp("", "arbitre-site-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := playTournament(ctx, dir); err != nil {
		return err
	}
	site, err := start(ctx, "site", dir)
	if err != nil {
		return err
	}
	defer site.stop()
	files, err := start(ctx, "files", dir)
	if err != nil {
		return err
	}
	defer files.stop()

	fmt.Println("| Encoding | Bytes | Arbitre, requests/s | File server, requests/s | Ratio | Lowest of a turn |")
	fmt.Println("| --- | --- | --- | --- | --- | --- |")
	for _, encoding := range []string{"gzip", "identity"} {
		body, err := fetch(site.address+page, encoding)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, encoding+".html"), body, 0o600); err != nil {
			return err
		}
		var ours, theirs, ratios []float64
		for range turns {
			a, err := load(site.address+page, encoding, len(body))
			if err != nil {
				return err
			}
			b, err := load(files.address+"/"+encoding+".html", encoding, len(body))
			if err != nil {
				return err
			}
			ours, theirs, ratios = append(ours, a), append(theirs, b), append(ratios, a/b)
		}
		fmt.Printf("| %s | %d | %.0f | %.0f | %.2f | %.2f |\n", encoding, len(body), median(ours), median(theirs), median(ratios), slices.Min(ratios))
	}
	return nil
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
