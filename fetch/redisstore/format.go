package redisstore

import (
	"encoding/binary"
	"sync"
	"time"

	"github.com/klauspost/compress/zstd"

	"github.com/robots/robots"
	"github.com/robots/robots/fetch"
)

// formatVersion is the first byte of an entry. The rest is one zstd frame, of a
// header and then the texts that it gives the lengths of.
const formatVersion = 1

type header struct {
	Status, Failures  uint16
	Fetched, Lifetime int64 // seconds
	Lengths           [5]uint32
}

func texts(e *fetch.Entry) [5]*string {
	return [...]*string{&e.Source, &e.ETag, &e.LastModified, &e.Fault, &e.Body}
}

// Neither can fail with these options.
var (
	encoder = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithWindowSize(512<<10))
		return e
	})
	decoder = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(2*robots.MaxSize))
		return d
	})
)

// encode leaves out Expires, which the key's lifetime holds.
func encode(e *fetch.Entry) []byte {
	h := header{Status: uint16(e.Status), Failures: uint16(min(e.Failures, 1<<15)), Fetched: e.Fetched.Unix(), Lifetime: int64(e.Lifetime.Seconds())}
	for i, text := range texts(e) {
		h.Lengths[i] = uint32(len(*text))
	}
	plain, _ := binary.Append(nil, binary.LittleEndian, h) // fails only for a type of no fixed size
	for _, text := range texts(e) {
		plain = append(plain, *text...)
	}
	return encoder().EncodeAll(plain, []byte{formatVersion})
}

func decode(data string) (*fetch.Entry, bool) {
	if data == "" || data[0] != formatVersion {
		return nil, false
	}
	plain, err := decoder().DecodeAll([]byte(data[1:]), nil)
	if err != nil {
		return nil, false
	}
	var h header
	size, err := binary.Decode(plain, binary.LittleEndian, &h)
	if err != nil {
		return nil, false
	}
	e := &fetch.Entry{Status: int(h.Status), Failures: int(h.Failures), Fetched: time.Unix(h.Fetched, 0), Lifetime: time.Duration(h.Lifetime) * time.Second}
	rest := plain[size:]
	for i, text := range texts(e) {
		if uint64(h.Lengths[i]) > uint64(len(rest)) {
			return nil, false
		}
		*text, rest = string(rest[:h.Lengths[i]]), rest[h.Lengths[i]:]
	}
	return e, len(rest) == 0
}
