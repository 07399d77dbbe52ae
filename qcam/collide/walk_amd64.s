//go:build !purego

#include "go_asm.h"
#include "textflag.h"

DATA slack<>+0(SB)/8, $0x3ff0000100000000 // 1 + float32Slack
GLOBL slack<>(SB), RODATA|NOPTR, $8

// PLANE loads the byte offset, within a node, of one of the walk's planes.
#define PLANE(field, axis, into) \
	MOVL (field+4*axis)(DI), into \
	SHLL $5, into

// SLAB gives the distances at which the ray crosses one plane of all eight boxes.
#define SLAB(plane, origin, inverse, into) \
	VMOVUPS (BX)(plane*1), into \
	VSUBPS  origin, into, into  \
	VMULPS  inverse, into, into

// The frame holds a node's eight entry distances, the bottom of its pushes, and from here the stack.
#define STACK 48

// func walkAVX2(w *walk, nodes *node, triangles *Triangle)
//
// DI is the walk, SI the top of the stack and BX the node in hand. Distances are
// never negative, so they are ordered by comparing their bits as integers.
TEXT ·walkAVX2(SB), 0, $1248-24
	MOVQ w+0(FP), DI
	LEAQ (STACK+8)(SP), SI
	MOVQ $0, STACK(SP) // the root
	PLANE(walk_nearPlane, 0, R8)
	PLANE(walk_nearPlane, 1, R9)
	PLANE(walk_nearPlane, 2, R10)
	PLANE(walk_farPlane, 0, R11)
	PLANE(walk_farPlane, 1, R12)
	PLANE(walk_farPlane, 2, R13)

aim:
	VBROADCASTSS (walk_nearOrigin+0)(DI), Y0
	VBROADCASTSS (walk_nearOrigin+4)(DI), Y1
	VBROADCASTSS (walk_nearOrigin+8)(DI), Y2
	VBROADCASTSS (walk_farOrigin+0)(DI), Y3
	VBROADCASTSS (walk_farOrigin+4)(DI), Y4
	VBROADCASTSS (walk_farOrigin+8)(DI), Y5
	VBROADCASTSS (walk_inverse+0)(DI), Y6
	VBROADCASTSS (walk_inverse+4)(DI), Y7
	VBROADCASTSS (walk_inverse+8)(DI), Y8
	VBROADCASTSS walk_limit(DI), Y9
	VXORPS Y10, Y10, Y10

pop:
	LEAQ STACK(SP), AX
	CMPQ SI, AX
	JEQ  done
	SUBQ $8, SI
	MOVL pending_distance(SI), CX
	CMPL CX, walk_limit(DI)
	JHI  pop
	MOVL pending_child(SI), AX

descend:
	TESTL AX, AX
	JMI   leaf
	IMUL3Q $node__size, AX, BX
	ADDQ  nodes+8(FP), BX
	SLAB(R8, Y0, Y6, Y11)
	SLAB(R9, Y1, Y7, Y12)
	SLAB(R10, Y2, Y8, Y13)
	VMAXPS Y10, Y11, Y11
	VMAXPS Y12, Y13, Y12
	VMAXPS Y11, Y12, Y11
	SLAB(R11, Y3, Y6, Y12)
	SLAB(R12, Y4, Y7, Y13)
	SLAB(R13, Y5, Y8, Y14)
	VMINPS Y9, Y12, Y12
	VMINPS Y13, Y14, Y13
	VMINPS Y12, Y13, Y12
	VCMPPS $2, Y12, Y11, Y12 // enter <= leave
	VMOVMSKPS Y12, DX
	TESTL DX, DX
	JEQ   pop

	// With one box entered, the stack is not needed.
	BSFL  DX, CX
	MOVL  node_children(BX)(CX*4), AX
	LEAL  -1(DX), CX
	TESTL DX, CX
	JEQ   descend

	VMOVUPS Y11, (SP)
	MOVQ SI, 32(SP)

push:
	BSFL DX, CX
	MOVL (SP)(CX*4), R15
	MOVQ SI, AX

shift:
	CMPQ AX, 32(SP)
	JEQ  insert
	CMPL (pending_distance-8)(AX), R15
	JCC  insert
	MOVQ -8(AX), R14
	MOVQ R14, (AX)
	SUBQ $8, AX
	JMP  shift

insert:
	MOVL node_children(BX)(CX*4), CX
	SHLQ $32, R15
	ORQ  CX, R15
	MOVQ R15, (AX)
	ADDQ $8, SI

	// Start fetching the child, whether it is a node or a leaf. More than two
	// lines would crowd the cache on a large level, since many are never visited.
	IMUL3Q $node__size, CX, AX
	ADDQ nodes+8(FP), AX
	MOVL CX, R14
	NOTL R14
	SHRL $1, R14
	IMUL3Q $72, R14, R14
	ADDQ triangles+16(FP), R14
	TESTL CX, CX
	CMOVQMI R14, AX
	PREFETCHT0 (AX)
	PREFETCHT0 64(AX)

	LEAL -1(DX), CX
	ANDL CX, DX
	JNE  push
	SUBQ $8, SI
	MOVL pending_child(SI), AX
	JMP  descend

leaf:
	NOTL AX
	MOVL AX, DX
	SHRL $1, AX
	ANDL $1, DX // triangles after this one
	MOVL AX, R15
	IMUL3Q $72, AX, AX
	ADDQ triangles+16(FP), AX
	LEAQ walk_way(DI), BX

triangle:
	CALL ·sweepTriangleAVX2(SB)
	VUCOMISD walk_first(DI), X0
	JCC  next
	JPS  next // NaN
	VUCOMISD path_length(BX), X0
	JHI  next
	VMOVSD X0, walk_first(DI)
	VMOVSD X0, path_length(BX)
	MOVL R15, walk_triangle(DI)
	VMOVQ X0, CX
	SHLQ $1, CX
	JEQ  done
	VMULSD slack<>(SB), X0, X0
	VCVTSD2SS X0, X0, X0
	VMOVSS X0, walk_limit(DI)

next:
	ADDQ $72, AX
	INCL R15
	DECL DX
	JEQ  triangle
	JMP  aim

done:
	VZEROUPPER
	RET
