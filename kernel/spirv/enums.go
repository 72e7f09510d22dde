package spirv

// Magic is the first word of a module.
const Magic = 0x07230203

// headerWords is the length of a module's header.
const headerWords = 5

// StorageClass is an address space.
type StorageClass uint32

// The storage classes of kernels.
const (
	UniformConstant StorageClass = 0
	Input           StorageClass = 1
	Workgroup       StorageClass = 4
	CrossWorkgroup  StorageClass = 5
	Private         StorageClass = 7 // SPIR-V calls it Function
	Generic         StorageClass = 8
)

// Linkage says how other modules see a function or a variable.
type Linkage uint8

// The kinds of linkage.
const (
	Internal Linkage = iota
	Export
	Import
	LinkOnce
)

// BuiltIn names a variable that the device provides.
type BuiltIn uint32

// The built-in variables that are the same for a whole work-group, and two that are not.
const (
	NumWorkgroups         BuiltIn = 24
	WorkgroupSize         BuiltIn = 25
	WorkgroupID           BuiltIn = 26
	LocalInvocationID     BuiltIn = 27
	GlobalInvocationID    BuiltIn = 28
	GlobalSize            BuiltIn = 31
	EnqueuedWorkgroupSize BuiltIn = 32

	SubgroupLocalInvocationID BuiltIn = 41
)

// Bits of the memory operand of loads, stores and copies.
const (
	accessVolatile    = 1
	accessAligned     = 2
	accessNontemporal = 4
)

// Scopes and memory semantics, as operands of atomics and barriers.
const (
	ScopeCrossDevice = 0
	ScopeDevice      = 1
	ScopeWorkgroup   = 2
	ScopeSubgroup    = 3

	Acquire                = 0x2
	Release                = 0x4
	AcquireRelease         = 0x8
	SequentiallyConsistent = 0x10
	WorkgroupMemory        = 0x100
	CrossWorkgroupMemory   = 0x200
	AllMemory              = WorkgroupMemory | CrossWorkgroupMemory
)

// GroupReduce is the group operation that gives every member the result.
const GroupReduce = 0

// The numbers of some instructions in OpenCL.std.
const (
	OpenCLFma    = 26
	OpenCLMad    = 42
	OpenCLPrintf = 184
)

// Bits of FPFastMathMode.
const (
	// AllowContract permits fusing. Devices take it only with an extension, so Write leaves it out.
	AllowContract = 0x10000
	allowRecip    = 0x8
	fastMath      = 0x10 // permits all that the other bits do
	coreFastMath  = 0x1f
)

// DecorationKind is a decoration's number.
type DecorationKind uint32

// The decorations that an instruction keeps.
const (
	SaturatedConversion DecorationKind = 28
	FPRoundingMode      DecorationKind = 39
	FPFastMathMode      DecorationKind = 40
	NoSignedWrap        DecorationKind = 4469
	NoUnsignedWrap      DecorationKind = 4470
)

// The decorations of the graph alone.
const (
	// MaybeAtomic marks a plain load that the source may have made atomic.
	MaybeAtomic DecorationKind = 1<<31 + iota
	// Settled marks a load with which no write of its kernel can race.
	Settled
	// Copied marks a store that is one piece of a copy of several scalars.
	Copied
	// Widened marks an atomic load of the word that holds a narrower value. Its operand is that value's size.
	Widened
	// HalfAligned marks a copy, as it has been read, of which one side is better aligned. Its operand is that alignment.
	HalfAligned
)

// The decorations that become fields.
const (
	decorSpecID        DecorationKind = 1
	decorCPacked       DecorationKind = 10
	decorBuiltIn       DecorationKind = 11
	decorConstant      DecorationKind = 22
	decorFuncParamAttr DecorationKind = 38
	decorLinkage       DecorationKind = 41
	decorAlignment     DecorationKind = 44
)

// Decoration qualifies an instruction.
type Decoration struct {
	Kind    DecorationKind
	Operand uint32 // of FPRoundingMode and FPFastMathMode
}

const (
	generatorTranslator  = 6
	attrByVal            = 2
	attrNoAlias          = 4
	modelKernel          = 6
	modeLocalSize        = 17
	modeVecTypeHint      = 30
	modeContractionOff   = 31
	modeSubgroupSize     = 35
	modeMaxWorkgroupSize = 5893
	addressingPhysical64 = 2
	memoryModelOpenCL    = 2
	controlDontInline    = 2
	linkageImport        = 1
	openCLStd            = "OpenCL.std"
)

type capability uint32

const (
	capAddresses            capability = 4
	capLinkage              capability = 5
	capKernel               capability = 6
	capVector16             capability = 7
	capFloat16Buffer        capability = 8
	capFloat16              capability = 9
	capFloat64              capability = 10
	capInt64                capability = 11
	capInt64Atomics         capability = 12
	capGroups               capability = 18
	capInt16                capability = 22
	capGenericPointer       capability = 38
	capInt8                 capability = 39
	capSubgroupDispatch     capability = 58
	capSubgroupShuffleINTEL capability = 5568
	capRotateKHR            capability = 6026
)

// The capabilities of SPV_EXT_shader_atomic_float_add.
const capAtomicFloat32Add, capAtomicFloat64Add capability = 6033, 6034
