//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// These routines follow portable.go, with 32 lanes for its eight. A clash's lead
// is its sum plus roundWeight times its rounds.

#define BLOCK_SIZE 320

// The 25 clashes wait on the stack, at BX: my round i against their round j.
#define LEAD(i, j)   (96*(5*j+i))(BX)
#define MINE(i, j)   (96*(5*j+i)+32)(BX)
#define THEIRS(i, j) (96*(5*j+i)+64)(BX)

// CLASH plays my round i against their attack in Y10 and defence in Y11.
// Y12 holds roundWeight.
#define CLASH(i, j, attack, defence) \
	VPSUBUSB Y11, attack, Y13  \
	VPSUBUSB defence, Y10, Y14 \
	VMOVDQA  Y13, MINE(i, j)   \
	VMOVDQA  Y14, THEIRS(i, j) \
	VPSUBB   Y14, Y13, Y13     \
	VPSIGNB  Y13, Y12, Y14     \
	VPADDB   Y14, Y13, Y13     \
	VMOVDQA  Y13, LEAD(i, j)

// CLASHES plays my five rounds, held in Y0 to Y9, against their round j.
#define CLASHES(j) \
	VPBROADCASTB j(DX), Y10     \
	VPBROADCASTB (5+j)(DX), Y11 \
	CLASH(0, j, Y0, Y5)         \
	CLASH(1, j, Y1, Y6)         \
	CLASH(2, j, Y2, Y7)         \
	CLASH(3, j, Y3, Y8)         \
	CLASH(4, j, Y4, Y9)

// TAIL joins my last two rounds, against their rounds u and v. It negates the
// lead: that of five rounds would overflow, so head and tail are compared, not
// added. Y13 holds zero.
#define TAIL(u, v, deficit, mine, theirs) \
	VPSUBB  LEAD(3, u), Y13, deficit     \
	VPSUBB  LEAD(4, v), deficit, deficit \
	VMOVDQA MINE(3, u), mine             \
	VPMAXUB MINE(4, v), mine, mine       \
	VMOVDQA THEIRS(3, u), theirs         \
	VPMAXUB THEIRS(4, v), theirs, theirs

// VERDICT counts one duel, the head in Y6 to Y8 with a tail, in Y14 (wins) and
// Y15 (losses). A true comparison is -1, so subtracting it gives the holder of
// the best DA one point more, which matters only when the leads are level.
#define VERDICT(deficit, mine, theirs) \
	VPMAXUB  mine, Y7, Y9      \
	VPMAXUB  theirs, Y8, Y10   \
	VPCMPGTB Y10, Y9, Y11      \
	VPCMPGTB Y9, Y10, Y10      \
	VPSUBB   Y11, Y6, Y11      \
	VPSUBB   Y10, deficit, Y10 \
	VPCMPGTB deficit, Y11, Y11 \
	VPCMPGTB Y6, Y10, Y10      \
	VPSUBB   Y11, Y14, Y14     \
	VPSUBB   Y10, Y15, Y15

// HEAD joins my first three rounds, against their rounds p, q and r, and
// finishes the duel with each of the two tails.
#define HEAD(p, q, r) \
	VMOVDQA LEAD(0, p), Y6       \
	VMOVDQA MINE(0, p), Y7       \
	VMOVDQA THEIRS(0, p), Y8     \
	VPADDB  LEAD(1, q), Y6, Y6   \
	VPMAXUB MINE(1, q), Y7, Y7   \
	VPMAXUB THEIRS(1, q), Y8, Y8 \
	VPADDB  LEAD(2, r), Y6, Y6   \
	VPMAXUB MINE(2, r), Y7, Y7   \
	VPMAXUB THEIRS(2, r), Y8, Y8 \
	VERDICT(Y0, Y1, Y2)          \
	VERDICT(Y3, Y4, Y5)

// DEAL plays the twelve shuffles that end with their rounds u and v.
#define DEAL(p, q, r, u, v) \
	TAIL(u, v, Y0, Y1, Y2) \
	TAIL(v, u, Y3, Y4, Y5) \
	HEAD(p, q, r)          \
	HEAD(p, r, q)          \
	HEAD(q, p, r)          \
	HEAD(q, r, p)          \
	HEAD(r, p, q)          \
	HEAD(r, q, p)

DATA  roundWeight<>(SB)/1, $const_roundWeight
GLOBL roundWeight<>(SB), RODATA|NOPTR, $1

// func shuffledAVX2(scores []Score, blocks []Block, other *Orders)
TEXT ·shuffledAVX2(SB), 0, $2432-56
	MOVQ scores_base+0(FP), DI
	MOVQ blocks_base+24(FP), SI
	MOVQ blocks_len+32(FP), CX
	MOVQ other+48(FP), DX
	LEAQ 31(SP), BX
	ANDQ $-32, BX
	JMP  next

block:
	VMOVDQU      0(SI), Y0
	VMOVDQU      32(SI), Y1
	VMOVDQU      64(SI), Y2
	VMOVDQU      96(SI), Y3
	VMOVDQU      128(SI), Y4
	VMOVDQU      160(SI), Y5
	VMOVDQU      192(SI), Y6
	VMOVDQU      224(SI), Y7
	VMOVDQU      256(SI), Y8
	VMOVDQU      288(SI), Y9
	VPBROADCASTB roundWeight<>(SB), Y12
	CLASHES(0)
	CLASHES(1)
	CLASHES(2)
	CLASHES(3)
	CLASHES(4)

	VPXOR Y13, Y13, Y13
	VPXOR Y14, Y14, Y14
	VPXOR Y15, Y15, Y15
	DEAL(0, 1, 2, 3, 4)
	DEAL(0, 1, 3, 2, 4)
	DEAL(0, 1, 4, 2, 3)
	DEAL(0, 2, 3, 1, 4)
	DEAL(0, 2, 4, 1, 3)
	DEAL(0, 3, 4, 1, 2)
	DEAL(1, 2, 3, 0, 4)
	DEAL(1, 2, 4, 0, 3)
	DEAL(1, 3, 4, 0, 2)
	DEAL(2, 3, 4, 0, 1)

	VMOVDQU Y14, Score_Wins(DI)
	VMOVDQU Y15, Score_Losses(DI)
	ADDQ    $BLOCK_SIZE, SI
	ADDQ    $Score__size, DI

next:
	DECQ CX
	JGE  block
	VZEROUPPER
	RET

// ROUND plays round i of the block at SI against the orders at DX. Y0 gathers
// the rounds taken, Y1 the DAs' margins, Y2 and Y3 each side's best DA.
// Y12 holds 1.
#define ROUND(i) \
	VPBROADCASTB (5+i)(DX), Y4          \
	VPBROADCASTB i(DX), Y5              \
	VMOVDQU      (32*i)(SI), Y6         \
	VPSUBUSB     Y4, Y6, Y4             \
	VPSUBUSB     (160+32*i)(SI), Y5, Y5 \
	VPMAXUB      Y4, Y2, Y2             \
	VPMAXUB      Y5, Y3, Y3             \
	VPSUBB       Y5, Y4, Y4             \
	VPADDB       Y4, Y1, Y1             \
	VPSIGNB      Y4, Y12, Y4            \
	VPADDB       Y4, Y0, Y0

// func listedAVX2(scores []Score, blocks []Block, others []Orders)
TEXT ·listedAVX2(SB), NOSPLIT, $0-72
	MOVQ     scores_base+0(FP), DI
	MOVQ     blocks_base+24(FP), SI
	MOVQ     blocks_len+32(FP), CX
	VPXOR    Y13, Y13, Y13
	VPCMPEQB Y12, Y12, Y12
	VPABSB   Y12, Y12
	JMP      nextBlock

block:
	MOVQ  others_base+48(FP), DX
	MOVQ  others_len+56(FP), AX
	VPXOR Y14, Y14, Y14
	VPXOR Y15, Y15, Y15
	JMP   nextOrders

orders:
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	ROUND(0)
	ROUND(1)
	ROUND(2)
	ROUND(3)
	ROUND(4)

	// The verdict is the first of the three steps that is not level.
	VPSUBB    Y3, Y2, Y2
	VPCMPEQB  Y13, Y1, Y4
	VPBLENDVB Y4, Y2, Y1, Y1
	VPCMPEQB  Y13, Y0, Y4
	VPBLENDVB Y4, Y1, Y0, Y0
	VPCMPGTB  Y13, Y0, Y4
	VPCMPGTB  Y0, Y13, Y5
	VPSUBB    Y4, Y14, Y14
	VPSUBB    Y5, Y15, Y15
	ADDQ      $10, DX

nextOrders:
	DECQ AX
	JGE  orders

	VMOVDQU Y14, Score_Wins(DI)
	VMOVDQU Y15, Score_Losses(DI)
	ADDQ    $BLOCK_SIZE, SI
	ADDQ    $Score__size, DI

nextBlock:
	DECQ CX
	JGE  block
	VZEROUPPER
	RET

// ADD4 adds the weight in Y0 times four counts, from the nth on, to their means.
#define ADD4(n) \
	VPMOVZXBD (n)(SI), X1         \
	VCVTDQ2PD X1, Y1              \
	VMULPD    Y0, Y1, Y1          \
	VADDPD    (8*(n))(DI), Y1, Y1 \
	VMOVUPD   Y1, (8*(n))(DI)

#define ADD16(n) ADD4(n); ADD4(n+4); ADD4(n+8); ADD4(n+12)

// func accumulateAVX2(means []Mean, scores []Score, weight float64)
TEXT ·accumulateAVX2(SB), NOSPLIT, $0-56
	MOVQ         means_base+0(FP), DI
	MOVQ         scores_base+24(FP), SI
	MOVQ         scores_len+32(FP), CX
	VBROADCASTSD weight+48(FP), Y0
	JMP          next

score:
	ADD16(0)
	ADD16(16)
	ADD16(32)
	ADD16(48)
	ADDQ $Score__size, SI
	ADDQ $Mean__size, DI

next:
	DECQ CX
	JGE  score
	VZEROUPPER
	RET
