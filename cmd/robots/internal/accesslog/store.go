package accesslog

import (
	"fmt"
	"os"
	"slices"
	"sync"
)

// A store keeps blocks in memory while it has room, and then in a temporary file.
type store struct {
	mu     sync.Mutex
	room   int
	file   *os.File
	size   int64
	buffer []byte
}

type block struct {
	memory []byte
	offset int64
	size   int
}

func (s *store) put(data []byte) (b block, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(data) <= s.room {
		s.room -= len(data)
		return block{memory: slices.Clone(data)}, nil
	}
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "robots-logs-"); err == nil {
			_ = os.Remove(s.file.Name()) // so that a kill leaves nothing; Windows waits for close
		}
	}
	if err == nil {
		_, err = s.file.Write(data)
	}
	if err != nil {
		return block{}, fmt.Errorf("a log this large needs a temporary file (TMPDIR says where): %w", err)
	}
	b = block{offset: s.size, size: len(data)}
	s.size += int64(len(data))
	return b, nil
}

// take gives up a block. The result is valid until the next call.
func (s *store) take(b *block) ([]byte, error) {
	if data := b.memory; data != nil {
		b.memory = nil
		return data, nil
	}
	s.buffer = slices.Grow(s.buffer[:0], b.size)[:b.size]
	_, err := s.file.ReadAt(s.buffer, b.offset)
	return s.buffer, err
}

func (s *store) close() {
	if s.file != nil {
		s.file.Close()
		os.Remove(s.file.Name())
	}
}
