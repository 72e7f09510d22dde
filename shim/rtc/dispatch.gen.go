// Code generated from dispatch/api.yaml. DO NOT EDIT.

package rtc

import (
	"unsafe"

	"hipicd/dispatch/hip"
)

func (c call) dispatch(slot Slot, frame unsafe.Pointer) error {
	switch slot {
	case 438:
		a := (*struct {
			Major *int32
			Minor *int32
		})(frame)
		return c.hiprtcVersion(a.Major, a.Minor)
	case 439:
		a := (*struct {
			Prog           hip.RtcProgram
			NameExpression *byte
		})(frame)
		return c.hiprtcAddNameExpression(a.Prog, a.NameExpression)
	case 440:
		a := (*struct {
			Prog       hip.RtcProgram
			NumOptions int32
			Options    **byte
		})(frame)
		return c.hiprtcCompileProgram(a.Prog, a.NumOptions, a.Options)
	case 441:
		a := (*struct {
			Prog         *hip.RtcProgram
			Src          *byte
			Name         *byte
			NumHeaders   int32
			Headers      **byte
			IncludeNames **byte
		})(frame)
		return c.hiprtcCreateProgram(a.Prog, a.Src, a.Name, a.NumHeaders, a.Headers, a.IncludeNames)
	case 442:
		a := (*struct {
			Prog *hip.RtcProgram
		})(frame)
		return c.hiprtcDestroyProgram(a.Prog)
	case 443:
		a := (*struct {
			Prog           hip.RtcProgram
			NameExpression *byte
			LoweredName    **byte
		})(frame)
		return c.hiprtcGetLoweredName(a.Prog, a.NameExpression, a.LoweredName)
	case 444:
		a := (*struct {
			Prog hip.RtcProgram
			Log  *byte
		})(frame)
		return c.hiprtcGetProgramLog(a.Prog, a.Log)
	case 445:
		a := (*struct {
			Prog       hip.RtcProgram
			LogSizeRet *uint64
		})(frame)
		return c.hiprtcGetProgramLogSize(a.Prog, a.LogSizeRet)
	case 446:
		a := (*struct {
			Prog hip.RtcProgram
			Code *byte
		})(frame)
		return c.hiprtcGetCode(a.Prog, a.Code)
	case 447:
		a := (*struct {
			Prog        hip.RtcProgram
			CodeSizeRet *uint64
		})(frame)
		return c.hiprtcGetCodeSize(a.Prog, a.CodeSizeRet)
	case 448:
		a := (*struct {
			Prog    hip.RtcProgram
			Bitcode *byte
		})(frame)
		return c.hiprtcGetBitcode(a.Prog, a.Bitcode)
	case 449:
		a := (*struct {
			Prog        hip.RtcProgram
			BitcodeSize *uint64
		})(frame)
		return c.hiprtcGetBitcodeSize(a.Prog, a.BitcodeSize)
	case 450:
		a := (*struct {
			NumOptions     uint32
			OptionPtr      *hip.RtcJITOption
			OptionValsPptr *hip.Address
			LinkStatePtr   *hip.RtcLinkState
		})(frame)
		return c.hiprtcLinkCreate(a.NumOptions, a.OptionPtr, a.OptionValsPptr, a.LinkStatePtr)
	case 451:
		a := (*struct {
			LinkState    hip.RtcLinkState
			InputType    hip.RtcJITInputType
			FilePath     *byte
			NumOptions   uint32
			OptionsPtr   *hip.RtcJITOption
			OptionValues *hip.Address
		})(frame)
		return c.hiprtcLinkAddFile(a.LinkState, a.InputType, a.FilePath, a.NumOptions, a.OptionsPtr, a.OptionValues)
	case 452:
		a := (*struct {
			LinkState    hip.RtcLinkState
			InputType    hip.RtcJITInputType
			Image        hip.Address
			ImageSize    uint64
			Name         *byte
			NumOptions   uint32
			OptionsPtr   *hip.RtcJITOption
			OptionValues *hip.Address
		})(frame)
		return c.hiprtcLinkAddData(a.LinkState, a.InputType, a.Image, a.ImageSize, a.Name, a.NumOptions, a.OptionsPtr, a.OptionValues)
	case 453:
		a := (*struct {
			LinkState hip.RtcLinkState
			BinOut    *hip.Address
			SizeOut   *uint64
		})(frame)
		return c.hiprtcLinkComplete(a.LinkState, a.BinOut, a.SizeOut)
	case 454:
		a := (*struct {
			LinkState hip.RtcLinkState
		})(frame)
		return c.hiprtcLinkDestroy(a.LinkState)
	}
	return hip.ErrorNotSupported
}

var slotNames = map[Slot]string{
	438: "hiprtcVersion",
	439: "hiprtcAddNameExpression",
	440: "hiprtcCompileProgram",
	441: "hiprtcCreateProgram",
	442: "hiprtcDestroyProgram",
	443: "hiprtcGetLoweredName",
	444: "hiprtcGetProgramLog",
	445: "hiprtcGetProgramLogSize",
	446: "hiprtcGetCode",
	447: "hiprtcGetCodeSize",
	448: "hiprtcGetBitcode",
	449: "hiprtcGetBitcodeSize",
	450: "hiprtcLinkCreate",
	451: "hiprtcLinkAddFile",
	452: "hiprtcLinkAddData",
	453: "hiprtcLinkComplete",
	454: "hiprtcLinkDestroy",
}
