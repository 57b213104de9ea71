// Package servertest starts real programs for tests, on loopback.
package servertest

import (
	"net"
	"os"
	"os/exec"
	"testing"
)

// Program returns the path of the first of names that is installed. With none
// it skips the test, or fails it in CI, where a skip would pass unseen.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		// Debian keeps servers outside an ordinary user's PATH.
		for _, candidate := range []string{name, "/usr/sbin/" + name} {
			if path, err := exec.LookPath(candidate); err == nil {
				return path
			}
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed", names[0])
	}
	t.Skipf("%s is not installed", names[0])
	return ""
}

// FreeAddress returns a loopback address on which nothing listens just now.
func FreeAddress(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}
