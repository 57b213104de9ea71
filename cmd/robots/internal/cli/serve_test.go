//go:build unix

package cli

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestServeAnswersAsCheckDoesUntilInterrupted(t *testing.T) {
	stdout, writer := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer writer.Close()
		status <- Run([]string{"serve", "--addr", "127.0.0.1:0"}, nil, writer, io.Discard)
	}()
	address, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	response, err := http.Post(strings.TrimSpace(address)+"api/check", "application/json",
		strings.NewReader(`{"text": "User-agent: *\nDisallow: /a", "urls": ["/a", "/b"]}`))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	got, _ := io.ReadAll(response.Body)

	var lines strings.Builder
	Run([]string{"check", "--file", "-", "--format", "json", "/a", "/b"}, strings.NewReader("User-agent: *\nDisallow: /a"), &lines, io.Discard)
	if want := `{"results":[` + strings.ReplaceAll(strings.TrimSpace(lines.String()), "\n", ",") + "]}\n"; string(got) != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}

	if err := syscall.Kill(os.Getpid(), syscall.SIGINT); err != nil {
		t.Fatal(err)
	}
	if got := <-status; got != statusYes {
		t.Errorf("the exit status is %d", got)
	}
}
