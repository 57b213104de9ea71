package servertest

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"
)

func TestNginxHasLoggedOnceStopped(t *testing.T) {
	server := StartNginx(t, NginxConfig{
		HTTP:   `log_format short '$status $uri';`,
		Server: `access_log access.log short; return 204;`,
	})
	response, err := http.Get(server.URL + "/a")
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	server.Stop()
	if log, err := os.ReadFile(filepath.Join(server.Dir, "access.log")); string(log) != "204 /a\n" {
		t.Errorf("log = %q, %v", log, err)
	}
}

func TestCheck(t *testing.T) {
	if err := (NginxConfig{Server: "return 204;"}).Check(t); err != nil {
		t.Error(err)
	}
	if (NginxConfig{Server: "no_such_directive;"}).Check(t) == nil {
		t.Error("an unknown directive passed")
	}
}
