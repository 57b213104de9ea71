package redisstore

import (
	"strings"
	"testing"
	"time"

	"github.com/robots/robots"
	"github.com/robots/robots/fetch"
)

func FuzzFormat(f *testing.F) {
	f.Add(string(encode(&fetch.Entry{Body: rules})))
	f.Add(string(encoder().EncodeAll([]byte(strings.Repeat("\xff", 50)), []byte{formatVersion})))
	f.Add(strings.Repeat("\xfe", robots.MaxSize+1))
	f.Fuzz(func(t *testing.T, data string) {
		entries := []*fetch.Entry{{
			Status: 200, Body: data[:min(len(data), robots.MaxSize+1)], Source: "a", ETag: "\xff", LastModified: "c",
			Fetched: time.Unix(1e9, 0), Lifetime: time.Hour, Failures: 2, Fault: "d",
		}}
		if e, ok := decode(data); ok && e.Failures < 1<<15 && e.Lifetime%time.Second == 0 {
			entries = append(entries, e)
		}
		for _, e := range entries {
			if again, ok := decode(string(encode(e))); !ok || *again != *e {
				t.Fatalf("%.200v came back as %.200v", e, again)
			}
		}
	})
}
