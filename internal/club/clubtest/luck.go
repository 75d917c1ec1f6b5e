package clubtest

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"os"
	"sync"
	"testing"
)

// seedVariable, set to any text, deals every test other dice and other lots.
const seedVariable = "ARBITRE_TEST_SEED"

// lucks holds each running test's luck. A test's clubs share it, so no two draw the same secret.
var lucks sync.Map

// A luck is a source of secrets that depends only on the test's name and on [seedVariable].
type luck struct {
	mu     sync.Mutex
	stream *rand.ChaCha8
}

func luckOf(t testing.TB) *luck {
	seed := sha256.Sum256(fmt.Append(nil, t.Name(), "\n", os.Getenv(seedVariable)))
	l, known := lucks.LoadOrStore(t, &luck{stream: rand.NewChaCha8(seed)})
	if !known {
		t.Cleanup(func() { lucks.Delete(t) })
	}
	return l.(*luck)
}

// Read implements [io.Reader].
func (l *luck) Read(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.stream.Read(p)
}
