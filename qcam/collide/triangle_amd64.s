//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The lanes hold corners a, b, c and a again, or the edges that start there.
// Y15 is scratch for the macros. The names follow triangle_sweep.go.

DATA constants<>+0(SB)/8, $0x7fefffffffffffff // miss
DATA constants<>+8(SB)/8, $0x8000000000000000 // the sign bit
DATA constants<>+16(SB)/8, $1e-16             // sliver
DATA constants<>+24(SB)/8, $1e-24             // shortestEdge
DATA constants<>+32(SB)/8, $1e-6              // exitMargin
GLOBL constants<>(SB), RODATA|NOPTR, $40

#define EDGE_SQUARED 0(SP)
#define FROM_ALONG 32(SP)
#define RATE_ALONG 64(SP)
#define BALLS 96(SP)
#define NX 128(SP)
#define NY 160(SP)
#define NZ 192(SP)
#define HEIGHT 224(SP)
#define RISING 256(SP)

#define LESS $1
#define AT_MOST $2
#define AT_LEAST $13
#define ABOVE $14

// AXIS loads one coordinate of the origin less each corner, of each edge, and of the direction.
#define AXIS(offset, from, edge, direction) \
	VBROADCASTSD offset(AX), from                    \
	VBROADCASTSD (offset+24)(AX), Y15                \
	VBLENDPD     $2, Y15, from, from                 \
	VBROADCASTSD (offset+48)(AX), Y15                \
	VBLENDPD     $4, Y15, from, from                 \
	VPERMPD      $0x49, from, edge                   \
	VSUBPD       from, edge, edge                    \
	VBROADCASTSD (path_origin+offset)(BX), Y15       \
	VSUBPD       from, Y15, from                     \
	VBROADCASTSD (path_direction+offset)(BX), direction

#define DOT(ax, ay, az, bx, by, bz, into) \
	VMULPD bx, ax, into    \
	VMULPD by, ay, Y15     \
	VADDPD Y15, into, into \
	VMULPD bz, az, Y15     \
	VADDPD Y15, into, into

// MINOR is a·b − c·d.
#define MINOR(a, b, c, d, into) \
	VMULPD b, a, into \
	VMULPD d, c, Y15  \
	VSUBPD Y15, into, into

#define CROSS(ax, ay, az, bx, by, bz, x, y, z) \
	MINOR(ay, bz, az, by, x) \
	MINOR(az, bx, ax, bz, y) \
	MINOR(ax, by, ay, bx, z)

// FIRST_ROOT leaves firstRoot in discriminant, and spoils rate. It needs 0 in Y13.
#define FIRST_ROOT(outside, rate, discriminant) \
	VCMPPD       AT_LEAST, Y13, discriminant, Y15     \
	VSQRTPD      discriminant, discriminant           \
	VSUBPD       rate, discriminant, discriminant     \
	VDIVPD       discriminant, outside, discriminant  \
	VCMPPD       LESS, Y13, rate, rate                \
	VANDPD       Y15, rate, rate                      \
	VBROADCASTSD constants<>+0(SB), Y15               \
	VBLENDVPD    rate, discriminant, Y15, discriminant \
	VCMPPD       AT_MOST, Y13, outside, Y15           \
	VANDNPD      discriminant, Y15, discriminant

// FOLD applies an operation across the lanes of a register, leaving the result in each.
#define FOLD(operation, register) \
	VPERMPD   $0x4e, register, Y15    \
	operation Y15, register, register \
	VPERMILPD $5, register, Y15       \
	operation Y15, register, register

// sweepTriangleAVX2 is sweepPortable, with an edge and its corner in each lane. It takes the
// triangle in AX and the path in BX, returns in X0, and spoils only the vector registers.
TEXT ·sweepTriangleAVX2(SB), NOSPLIT, $288-0
	AXIS(0, Y0, Y3, Y6)
	AXIS(8, Y1, Y4, Y7)
	AXIS(16, Y2, Y5, Y8)
	VXORPD Y13, Y13, Y13
	VBROADCASTSD path_radius(BX), Y14
	VMULPD Y14, Y14, Y14

	// The normal is the third edge crossed with the first.
	VPERMPD $0xaa, Y3, Y9
	VPERMPD $0xaa, Y4, Y10
	VPERMPD $0xaa, Y5, Y11
	MINOR(Y10, Y5, Y11, Y4, Y12)
	VBROADCASTSD X12, Y12
	VMOVUPD Y12, NX
	MINOR(Y11, Y3, Y9, Y5, Y12)
	VBROADCASTSD X12, Y12
	VMOVUPD Y12, NY
	MINOR(Y9, Y4, Y10, Y3, Y12)
	VBROADCASTSD X12, Y12
	VMOVUPD Y12, NZ
	DOT(Y0, Y1, Y2, NX, NY, NZ, Y9)
	VMOVUPD Y9, HEIGHT
	DOT(Y6, Y7, Y8, NX, NY, NZ, Y9)
	VMOVUPD Y9, RISING

	// Leave now if the sphere stays well clear of the plane.
	VMOVSD HEIGHT, X10
	VMOVSD constants<>+8(SB), X11
	VANDPD X11, X10, X12
	VXORPD X12, X9, X9
	VANDNPD X10, X11, X10
	VMINSD X13, X9, X9
	VMULSD path_length(BX), X9, X9
	VADDSD X9, X10, X10
	VMAXSD X13, X10, X10
	VMULSD X10, X10, X10
	VMOVSD NX, X9
	VMOVSD NY, X11
	VMOVSD NZ, X12
	VMULSD X9, X9, X9
	VMULSD X11, X11, X11
	VMULSD X12, X12, X12
	VADDSD X11, X9, X9
	VADDSD X12, X9, X9
	VMOVSD path_radius(BX), X11
	VADDSD constants<>+32(SB), X11, X11
	VMULSD X11, X11, X11
	VMULSD X11, X9, X9
	VUCOMISD X9, X10
	JHI clear

	// The balls round the corners.
	CROSS(Y0, Y1, Y2, Y6, Y7, Y8, Y9, Y10, Y11)
	DOT(Y9, Y10, Y11, Y9, Y10, Y11, Y12)
	VSUBPD Y12, Y14, Y12
	DOT(Y0, Y1, Y2, Y0, Y1, Y2, Y9)
	VSUBPD Y14, Y9, Y9
	DOT(Y0, Y1, Y2, Y6, Y7, Y8, Y10)
	FIRST_ROOT(Y9, Y10, Y12)
	VMOVUPD Y12, BALLS

	// The cylinders round the edges: drift goes to Y9-11, and offset to Y6-8.
	DOT(Y3, Y4, Y5, Y3, Y4, Y5, Y9)
	VMOVUPD Y9, EDGE_SQUARED
	DOT(Y0, Y1, Y2, Y3, Y4, Y5, Y9)
	VMOVUPD Y9, FROM_ALONG
	DOT(Y6, Y7, Y8, Y3, Y4, Y5, Y9)
	VMOVUPD Y9, RATE_ALONG
	CROSS(Y6, Y7, Y8, Y3, Y4, Y5, Y9, Y10, Y11)
	CROSS(Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8)
	DOT(Y0, Y1, Y2, Y9, Y10, Y11, Y12)
	VMOVUPD EDGE_SQUARED, Y5
	DOT(Y9, Y10, Y11, Y9, Y10, Y11, Y1)
	MINOR(Y1, Y14, Y12, Y12, Y0)
	VMULPD Y5, Y0, Y0
	DOT(Y6, Y7, Y8, Y6, Y7, Y8, Y1)
	VMULPD Y5, Y14, Y2
	VSUBPD Y2, Y1, Y1
	DOT(Y6, Y7, Y8, Y9, Y10, Y11, Y2)
	FIRST_ROOT(Y1, Y2, Y0)
	VMULPD RATE_ALONG, Y0, Y1
	VADDPD FROM_ALONG, Y1, Y1
	VCMPPD AT_LEAST, Y13, Y1, Y2
	VCMPPD AT_MOST, Y5, Y1, Y1
	VANDPD Y2, Y1, Y1
	VBROADCASTSD constants<>+24(SB), Y2
	VCMPPD ABOVE, Y2, Y5, Y2
	VANDPD Y2, Y1, Y1
	VMOVUPD BALLS, Y2
	VMINPD Y2, Y0, Y0
	VBLENDVPD Y1, Y0, Y2, Y0
	FOLD(VMINPD, Y0)

	// The face. Y1 gathers the conditions for touching it first.
	VMOVUPD NX, Y2
	VMOVUPD NY, Y3
	VMOVUPD NZ, Y4
	DOT(Y6, Y7, Y8, Y2, Y3, Y4, Y12)
	DOT(Y9, Y10, Y11, Y2, Y3, Y4, Y14)
	DOT(Y2, Y3, Y4, Y2, Y3, Y4, Y6)
	VBROADCASTSD constants<>+16(SB), Y1
	VBROADCASTSD X5, Y2
	VMULPD Y2, Y1, Y1
	VPERMPD $0xaa, Y5, Y2
	VMULPD Y2, Y1, Y1
	VCMPPD ABOVE, Y1, Y6, Y1
	VSQRTPD Y6, Y6
	VBROADCASTSD path_radius(BX), Y2
	VMULPD Y2, Y6, Y6
	VBROADCASTSD constants<>+8(SB), Y7
	VBROADCASTSD HEIGHT, Y2
	VANDNPD Y7, Y2, Y3
	VXORPD RISING, Y3, Y3 // sinking
	VANDNPD Y2, Y7, Y2
	VSUBPD Y6, Y2, Y2     // above
	VDIVPD Y3, Y2, Y4
	VCMPPD AT_MOST, Y13, Y2, Y2
	VANDNPD Y4, Y2, Y4    // enter
	VCMPPD ABOVE, Y13, Y3, Y3
	VORPD Y3, Y2, Y2
	VANDPD Y2, Y1, Y1
	VMULPD Y4, Y14, Y14
	VADDPD Y14, Y12, Y12
	VCMPPD AT_MOST, Y13, Y12, Y12
	VANDPD Y12, Y1, Y1
	FOLD(VANDPD, Y1)

	VBLENDVPD Y1, Y4, Y0, Y0
	RET

clear:
	VMOVSD constants<>+0(SB), X0
	RET
