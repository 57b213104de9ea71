package accesslog

import (
	"encoding/binary"
	"unsafe"
)

// A visit is what the sort keeps of a judged request.
type visit struct {
	time    int64
	outcome outcome
	proxied bool
	status  int
	delay   int // seconds
	address string
	host    string
	name    string // as spelled, outside the catalogue

	line     string // of the log, if it may serve as evidence
	rule     string
	ruleLine int
}

func (v *visit) hasEvidence() bool { return v.outcome == disallowed || v.outcome == readsFile }

func (v *visit) append(data []byte) []byte {
	flags := byte(v.outcome) << 1
	if v.proxied {
		flags |= 1
	}
	data = binary.AppendVarint(append(data, flags), int64(v.status))
	data = binary.AppendVarint(data, int64(v.delay))
	data = appendString(appendString(appendString(data, v.host), v.name), v.address)
	if v.hasEvidence() {
		data = binary.AppendVarint(appendString(appendString(data, v.line), v.rule), int64(v.ruleLine))
	}
	return data
}

func (v *visit) decode(r *record) {
	d := decoder(unsafe.Slice(unsafe.StringData(r.data), len(r.data)))
	*v = visit{time: r.time, outcome: outcome(d[0] >> 1), proxied: d[0]&1 != 0}
	d = d[1:]
	v.status, v.delay = int(d.int()), int(d.int())
	v.host, v.name, v.address = d.string(), d.string(), d.string()
	if v.hasEvidence() {
		v.line, v.rule, v.ruleLine = d.string(), d.string(), int(d.int())
	}
}

func appendString(data []byte, s string) []byte {
	return append(binary.AppendUvarint(data, uint64(len(s))), s...)
}

// A decoder reads back what this process appended.
type decoder []byte

func (d *decoder) int() int64 {
	n, size := binary.Varint(*d)
	*d = (*d)[size:]
	return n
}

func (d *decoder) string() string {
	length, size := binary.Uvarint(*d)
	text := (*d)[size:][:length]
	*d = (*d)[size+len(text):]
	return view(text)
}

// view reads bytes as a string without a copy. Whoever keeps a part of it must clone that.
func view(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }
