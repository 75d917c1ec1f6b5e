//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// func subtractAVX2(target, source []float64, factor float64)
TEXT ·subtractAVX2(SB), NOSPLIT, $0-56
	MOVQ         target_base+0(FP), DI
	MOVQ         target_len+8(FP), CX
	MOVQ         source_base+24(FP), SI
	VBROADCASTSD factor+48(FP), Y0
	JMP          next

	PCALIGN $64

cells:
	VMULPD  (SI), Y0, Y1
	VMULPD  32(SI), Y0, Y2
	VMOVUPD (DI), Y3
	VMOVUPD 32(DI), Y4
	VSUBPD  Y1, Y3, Y3
	VSUBPD  Y2, Y4, Y4
	VMOVUPD Y3, (DI)
	VMOVUPD Y4, 32(DI)
	ADDQ    $64, SI
	ADDQ    $64, DI

next:
	SUBQ $const_stride, CX
	JGE  cells
	VZEROUPPER
	RET

// func squaresAVX2(cells []float64) float64
TEXT ·squaresAVX2(SB), NOSPLIT, $0-32
	MOVQ   cells_base+0(FP), SI
	MOVQ   cells_len+8(FP), CX
	VXORPD Y0, Y0, Y0
	VXORPD Y1, Y1, Y1
	JMP    next

cells:
	VMOVUPD (SI), Y2
	VMOVUPD 32(SI), Y3
	VMULPD  Y2, Y2, Y2
	VMULPD  Y3, Y3, Y3
	VADDPD  Y2, Y0, Y0
	VADDPD  Y3, Y1, Y1
	ADDQ    $64, SI

next:
	SUBQ $const_stride, CX
	JGE  cells

	VADDPD       Y1, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPD       X1, X0, X0
	VHADDPD      X0, X0, X0
	VZEROUPPER
	MOVSD        X0, ret+24(FP)
	RET
