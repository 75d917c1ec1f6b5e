package main

import (
	"bytes"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

var client = &http.Client{
	Timeout:   30 * time.Second,
	Transport: &http.Transport{MaxIdleConnsPerHost: connections, MaxConnsPerHost: connections},
}

// get reads a page into body as it came: naming the encoding stops the client from decoding it.
func get(address, encoding string, body *bytes.Buffer) error {
	request, err := http.NewRequest(http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	request.Header.Set("Accept-Encoding", encoding)
	request.Header.Set("Accept-Language", "fr-FR,fr;q=0.9,en;q=0.8")
	answer, err := client.Do(request)
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", address, answer.Status)
	}
	body.Reset()
	_, err = body.ReadFrom(answer.Body)
	return err
}

func fetch(address, encoding string) ([]byte, error) {
	var body bytes.Buffer
	err := get(address, encoding, &body)
	return body.Bytes(), err
}

// load asks for a page over every connection for one turn, and returns the requests a second.
func load(address, encoding string, size int) (float64, error) {
	var answered atomic.Int64
	var crowd errgroup.Group
	begun := time.Now()
	for range connections {
		crowd.Go(func() error {
			var body bytes.Buffer
			body.Grow(size + bytes.MinRead)
			for time.Since(begun) < turnLength {
				if err := get(address, encoding, &body); err != nil {
					return err
				}
				if body.Len() != size {
					return fmt.Errorf("%s: %d bytes, want %d", address, body.Len(), size)
				}
				answered.Add(1)
			}
			return nil
		})
	}
	err := crowd.Wait()
	return float64(answered.Load()) / time.Since(begun).Seconds(), err
}
