package web

import (
	"testing"

	"github.com/arbitre-club/arbitre/internal/web/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }
