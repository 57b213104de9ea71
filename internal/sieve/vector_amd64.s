//go:build !purego

#include "textflag.h"

DATA bytes<>+0(SB)/4, $0x0f0f0f0f
DATA bytes<>+4(SB)/4, $0x0a0a0a0a
DATA bytes<>+8(SB)/4, $0x0d0d0d0d
GLOBL bytes<>(SB), RODATA|NOPTR, $12

// LOOKUP leaves in out the buckets of the 32 bytes at offset.
#define LOOKUP(offset, low, high, out) \
	VMOVDQU offset(SI), out; \
	VPSRLW  $4, out, Y7;     \
	VPAND   Y4, out, out;    \
	VPAND   Y4, Y7, Y7;      \
	VPSHUFB out, low, out;   \
	VPSHUFB Y7, high, Y7;    \
	VPAND   Y7, out, out

// MISSES sets a bit of out for each of 32 positions where no pair starts.
#define MISSES(offset, out) \
	LOOKUP(offset, Y0, Y1, Y5);     \
	LOOKUP((offset+1), Y2, Y3, Y6); \
	VPAND     Y5, Y6, Y5;           \
	VPCMPEQB  Y8, Y5, Y5;           \
	VPMOVMSKB Y5, out

// func mask(s *Sieve, text string) uint64
TEXT ·mask(SB), NOSPLIT, $0-32
	CMPB ·hasVectors(SB), $0
	JEQ  portable
	MOVQ text_base+8(FP), SI
	MOVQ text_len+16(FP), CX
	TESTQ CX, CX
	JZ   portable

	// The loads cover 65 bytes. Reading past a shorter text is safe within
	// its memory page, and what is read there is masked off.
	MOVL SI, DX
	ANDL $4095, DX
	CMPL DX, $(4096-65)
	JHI  nearPageEnd

vectors:
	MOVQ           s+0(FP), AX
	VBROADCASTI128 0(AX), Y0
	VBROADCASTI128 16(AX), Y1
	VBROADCASTI128 32(AX), Y2
	VBROADCASTI128 48(AX), Y3
	VPBROADCASTD   bytes<>+0(SB), Y4
	VPXOR          Y8, Y8, Y8
	MISSES(0, AX)
	MISSES(32, BX)
	VZEROUPPER
	SHLQ    $32, BX
	ORQ     BX, AX
	NOTQ    AX
	MOVL    $64, DX
	CMPQ    CX, DX
	CMOVQHI DX, CX
	BZHIQ   CX, AX, AX
	MOVQ    AX, ret+24(FP)
	RET

nearPageEnd:
	CMPQ CX, $65
	JCC  vectors

portable:
	JMP ·maskPortable(SB)

// ENDS sets a bit of out for each of 32 bytes that ends a line.
#define ENDS(offset, out) \
	VPCMPEQB  offset(SI)(R10*1), Y0, Y2;    \
	VPCMPEQB  offset(SI)(R10*1), Y1, Y3;    \
	VPCMPEQB  (offset+1)(SI)(R10*1), Y0, Y4;\
	VPANDN    Y3, Y4, Y3;                   \
	VPOR      Y2, Y3, Y2;                   \
	VPMOVMSKB Y2, out

// STORE writes the offset of the lowest bit of AX, and clears the bit.
#define STORE(slot) \
	TZCNTQ AX, DX;       \
	ADDL   BX, DX;       \
	MOVL   DX, slot(R9); \
	BLSRQ  AX, AX

#define PREFETCH(offset) \
	PREFETCHT0 offset(SI)(BX*1);       \
	PREFETCHT0 (offset+64)(SI)(BX*1);  \
	PREFETCHT0 (offset+128)(SI)(BX*1); \
	PREFETCHT0 (offset+192)(SI)(BX*1)

// func fillBlocks(e *Ends, text string, from int) (n, next int)
TEXT ·fillBlocks(SB), NOSPLIT, $0-48
	MOVQ e+0(FP), DI
	MOVQ text_base+8(FP), SI
	MOVQ text_len+16(FP), CX
	MOVQ from+24(FP), BX
	XORL R8, R8
	CMPB ·hasVectors(SB), $0
	JEQ  done
	SUBQ $65, CX // where the last block starts
	JLT  done
	VPBROADCASTD bytes<>+4(SB), Y0
	VPBROADCASTD bytes<>+8(SB), Y1

	// A text that was just read from a cache of files is seldom in the processor's.
	PREFETCH(0)
	PREFETCH(256)
	PREFETCH(512)
	PREFETCH(768)

block:
	LEAQ 64(CX), R11
	CMPQ BX, R11
	JGE  finish
	CMPQ R8, $(256-64)
	JGT  finish

	// The last block overlaps the one before it, whose ends are shifted out.
	MOVQ       BX, R10
	CMPQ       BX, CX
	CMOVQGT    CX, R10
	MOVQ       BX, R11
	SUBQ       R10, R11
	PREFETCHT0 1024(SI)(BX*1)
	ENDS(0, AX)
	ENDS(32, DX)
	SHLQ    $32, DX
	ORQ     DX, AX
	SHRXQ   R11, AX, AX
	LEAQ    (DI)(R8*4), R9
	POPCNTQ AX, DX
	ADDQ    DX, R8

	// Writing eight slots, needed or not, spares a branch for each line.
store:
	STORE(0)
	STORE(4)
	STORE(8)
	STORE(12)
	STORE(16)
	STORE(20)
	STORE(24)
	STORE(28)
	LEAQ 32(R9), R9
	JNZ  store
	LEAQ 64(R10), BX
	JMP  block

finish:
	VZEROUPPER

done:
	MOVQ R8, n+32(FP)
	MOVQ BX, next+40(FP)
	RET
