package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"

	"github.com/rogpeppe/go-internal/testscript"
)

// origin VARIABLE STATUS [FILE | LOCATION] starts a site whose robots.txt is
// served that way, and puts its URL in a variable. The status may also be "down" or "silent".
func origin(ts *testscript.TestScript, _ bool, args []string) {
	code, _ := strconv.Atoi(args[1])
	var body, location string
	if code/100 == 3 {
		location = args[2]
	} else if len(args) > 2 {
		body = ts.ReadFile(args[2])
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch args[1] {
		case "down":
			panic(http.ErrAbortHandler)
		case "silent":
			<-r.Context().Done()
		default:
			w.Header().Set("Location", location)
			w.WriteHeader(code)
			_, _ = io.WriteString(w, body)
		}
	}))
	ts.Defer(server.Close)
	ts.Setenv(args[0], server.URL)
	ts.Setenv(args[0]+"_HOST", server.Listener.Addr().String())
}
