package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// site VARIABLE FOLDER serves a folder, and puts its URL in a variable. A request
// for /hang makes the file "hanging", and is never answered.
func site(ts *testscript.TestScript, _ bool, args []string) {
	routes, hanging := http.NewServeMux(), ts.MkAbs("hanging")
	routes.Handle("/", http.FileServer(http.Dir(ts.MkAbs(args[1]))))
	routes.HandleFunc("/hang", func(_ http.ResponseWriter, r *http.Request) {
		_ = os.WriteFile(hanging, nil, 0o600)
		<-r.Context().Done()
	})
	server := httptest.NewServer(routes)
	ts.Defer(server.Close)
	ts.Setenv(args[0], server.URL)
}

// await FILE returns once the file is there.
func await(ts *testscript.TestScript, _ bool, args []string) {
	for range 3000 {
		if _, err := os.Stat(ts.MkAbs(args[0])); err == nil {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	ts.Fatalf("%s did not appear", args[0])
}
