package graph

import (
	"fmt"
	"os"
	"strings"

	"github.com/ianlancetaylor/demangle"
	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/module"
	"hipicd/drivers/core/stream"
	"hipicd/drivers/core/transfer"
)

// nodeTitles are those of AMD's output, which scripts look for.
var nodeTitles = map[hip.GraphNodeType]string{
	hip.GraphNodeTypeKernel: "KERNEL", hip.GraphNodeTypeMemcpy: "MEMCPY", hip.GraphNodeTypeMemset: "MEMSET",
	hip.GraphNodeTypeHost: "HOST", hip.GraphNodeTypeGraph: "GRAPH", hip.GraphNodeTypeEmpty: "EMPTY",
	hip.GraphNodeTypeWaitEvent: "EVENT_WAIT", hip.GraphNodeTypeEventRecord: "EVENT_RECORD",
	hip.GraphNodeTypeMemAlloc: "MEM_ALLOC", hip.GraphNodeTypeMemFree: "MEM_FREE", hip.GraphNodeTypeBatchMemOp: "BATCH_MEM_OP",
}

func (c call) HipGraphDebugDotPrint(handle hip.Graph, path *byte, flags uint32) error {
	if path == nil {
		return hip.ErrorInvalidValue
	}
	d := dotWriter{detailed: flags != 0}
	if err := withGraph(handle, func(g *graph) error { d.graph(g); return nil }); err != nil {
		return err
	}
	if err := os.WriteFile(unix.BytePtrToString(path), []byte("digraph dot {\n"+d.text.String()+"}\n"), 0o666); err != nil {
		return hip.ErrorOperatingSystem.Because("%w", err)
	}
	return nil
}

type dotWriter struct {
	text     strings.Builder
	detailed bool
	graphs   int
}

var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "&", "&amp;")

// graph writes a cluster, after those of its children, and returns its name.
func (d *dotWriter) graph(g *graph) string {
	d.graphs++
	name := fmt.Sprintf("graph_%d", d.graphs)
	names, labels := map[*node]string{}, make([]string, len(g.swept()))
	for i, n := range g.nodes {
		names[n], labels[i] = fmt.Sprintf("%s_node_%d", name, i), fmt.Sprintf("%d\n%s", i, d.label(n))
	}
	fmt.Fprintf(&d.text, "subgraph cluster_%s {\nlabel=%[1]q\n", name)
	for i, n := range g.nodes {
		fmt.Fprintf(&d.text, "%s [shape=box label=\"%s\"]\n", names[n], dotEscapes.Replace(strings.ToValidUTF8(labels[i], "?")))
		for _, next := range n.after {
			fmt.Fprintf(&d.text, "%s -> %s\n", names[n], names[next])
		}
	}
	d.text.WriteString("}\n")
	return name
}

func (d *dotWriter) label(n *node) string {
	label := nodeTitles[n.kind]
	if n.child != nil {
		label += "\n" + d.graph(n.child)
	} else if l, isKernel := n.command.(*module.KernelLaunch); isKernel {
		label += "\n" + demangle.Filter(l.Function.Name)
	} else if t, isCopy := n.command.(*transfer.Copy); isCopy {
		label += fmt.Sprintf("\n%sto%s", endLetter(t.Params().SrcArray, t.Src), endLetter(t.Params().DstArray, t.Dst))
	}
	if !d.detailed {
		return label
	}
	if n.device != nil {
		label += fmt.Sprintf("\ndevice %d", n.device.Ordinal)
	}
	return label + details(n.command) + fmt.Sprintf("\nnode %#x", n.handle)
}

func details(c stream.Command) string {
	switch c := c.(type) {
	case *module.KernelLaunch:
		return fmt.Sprintf("\ngrid %v, block %v, %d shared bytes", c.Grid, c.Block, c.Shared)
	case stream.HostFunction:
		return fmt.Sprintf("\nfunction %#x, data %#x", c.Function, c.Data)
	case eventRecord, eventWait:
		return fmt.Sprintf("\nevent %#x", c)
	case memoryCommand:
		return fmt.Sprintf("\n%d bytes at %#x", c.block.size, c.block.base)
	case *transfer.Copy:
		size := c.Params().Extent
		return fmt.Sprintf("\n%d x %d x %d from %#x to %#x", size.Width, size.Height, size.Depth, c.Src.First, c.Dst.First)
	case *transfer.Fill:
		p := c.Params()
		return fmt.Sprintf("\n%d x %d elements of %d bytes at %#x, to %#x", p.Width, p.Height, p.ElementSize, p.Dst, p.Value)
	default:
		return ""
	}
}

func endLetter(array hip.Array, p transfer.Operand) string {
	switch {
	case array != 0:
		return "A"
	case p.OnDevice():
		return "D"
	default:
		return "H"
	}
}
