// Graphs and stream capture.
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <random>
#include <sstream>
#include <thread>

#include "device_memory.h"
#include "graph_calls.h"

#pragma clang diagnostic ignored "-Wdeprecated-declarations"

using Nodes = std::vector<hipGraphNode_t>;

// The result's digits tell which launches ran, and in which order.
__global__ void append(int* to, const int* from, int digit) { *to = *from * 10 + digit; }

__device__ int variable[2];

struct Append {
  int* to;
  const int* from;
  int digit;
  void* arguments[3] = {&to, &from, &digit};
  hipKernelNodeParams params = {dim3(1), nullptr, (void*)append, dim3(1), arguments, 0};
};

static hipGraphNode_t addAppend(hipGraph_t graph, const Nodes& before, const Append& kernel) {
  hipGraphNode_t node;
  CHECK_OK(hipGraphAddKernelNode(&node, graph, before.data(), before.size(), &kernel.params));
  return node;
}

static hipGraphNode_t addHost(hipGraph_t graph, const Nodes& before, hipHostFn_t function, void* data) {
  hipGraphNode_t node;
  hipHostNodeParams params = {function, data};
  CHECK_OK(hipGraphAddHostNode(&node, graph, before.data(), before.size(), &params));
  return node;
}

static void raiseFlag(void* flag) { *static_cast<std::atomic<bool>*>(flag) = true; }

static void awaitFlag(void* flag) {
  while (!*static_cast<std::atomic<bool>*>(flag)) usleep(100);
}

static hipGraph_t newGraph() {
  hipGraph_t graph;
  CHECK_OK(hipGraphCreate(&graph, 0));
  return graph;
}

static hipStream_t newStream(unsigned flags = hipStreamDefault) {
  hipStream_t stream;
  CHECK_OK(hipStreamCreateWithFlags(&stream, flags));
  return stream;
}

static hipEvent_t newEvent() {
  hipEvent_t event;
  CHECK_OK(hipEventCreate(&event));
  return event;
}

static hipGraphExec_t instantiate(hipGraph_t graph, unsigned flags = 0) {
  hipGraphExec_t exec;
  CHECK_OK(hipGraphInstantiateWithFlags(&exec, graph, flags));
  return exec;
}

static hipGraph_t endCapture(hipStream_t stream) {
  hipGraph_t graph;
  CHECK_OK(hipStreamEndCapture(stream, &graph));
  return graph;
}

static Nodes nodesOf(hipGraph_t graph) {
  Nodes nodes(16);
  size_t count = nodes.size();
  CHECK_OK(hipGraphGetNodes(graph, nodes.data(), &count));
  nodes.resize(count);
  return nodes;
}

static size_t edgesOf(hipGraph_t graph) {
  size_t count;
  CHECK_OK(hipGraphGetEdges(graph, nullptr, nullptr, &count));
  return count;
}

static int* newValue() { return toDevice(std::vector<int>{0}); }

// Launches from a value of 0, and returns what it becomes.
static int replay(hipGraphExec_t exec, int* value) {
  CHECK_OK(hipMemset(value, 0, sizeof *value));
  CHECK_OK(hipGraphLaunch(exec, nullptr));
  return valueAt(value);
}

static void structure() {
  int* value = newValue();
  hipGraph_t graph = newGraph(), clone;
  hipGraphNode_t first = addAppend(graph, {}, {value, value, 1}), second = addAppend(graph, {}, {value, value, 2}), node;
  hipGraphNode_t from[] = {second, second}, to[] = {first, first};
  CHECK_EQ(hipGraphAddDependencies(graph, from, to, 2), hipErrorInvalidValue);
  CHECK_EQ(edgesOf(graph), 0);
  CHECK_OK(hipGraphAddDependencies(graph, from, to, 1));
  CHECK_EQ(hipGraphAddEmptyNode(&node, graph, from, 2), hipErrorInvalidValue);
  CHECK_EQ(hipGraphAddEmptyNode(&node, newGraph(), from, 1), hipErrorInvalidValue);
  CHECK(nodesOf(graph) == Nodes({second, first}));
  hipGraphNodeType type;
  CHECK_OK(hipGraphNodeGetType(first, &type));
  CHECK_EQ(type, hipGraphNodeTypeKernel);

  CHECK_OK(hipGraphClone(&clone, graph));
  CHECK_OK(hipGraphAddDependencies(graph, to, from, 1));
  hipGraphExec_t exec;
  CHECK_EQ(hipGraphInstantiateWithFlags(&exec, graph, 0), hipErrorInvalidValue);
  CHECK_EQ(replay(instantiate(clone), value), 21);
  CHECK_OK(hipGraphNodeFindInClone(&node, second, clone));
  CHECK_OK(hipGraphDestroyNode(node));
  CHECK_EQ(replay(instantiate(clone), value), 1);
  CHECK_OK(hipGraphDestroy(graph));
  CHECK_EQ(hipGraphNodeGetType(first, &type), hipErrorInvalidValue);

  char path[] = "/tmp/hipicd-graph-XXXXXX";
  close(mkstemp(path));
  addAppend(clone, nodesOf(clone), {value, value, 3});
  CHECK_OK(hipGraphAddMemcpyNode1D(&node, clone, nullptr, 0, path, value, sizeof *value, hipMemcpyDefault));
  CHECK_OK(hipGraphDebugDotPrint(clone, path, 1));
  std::stringstream dot;
  dot << std::ifstream(path).rdbuf();
  unlink(path);
  CHECK(dot.str().find("KERNEL\\nappend(int*, int const*, int)\\n") != std::string::npos);
  CHECK(dot.str().find("MEMCPY\\nDtoH") != std::string::npos);
  CHECK(dot.str().find("graph_1_node_0 -> graph_1_node_1") != std::string::npos);
}

// However a handle was got, it ends with its own graph and with no other.
static void handleLifetimes() {
  int* value = newValue();
  hipGraph_t graph = newGraph(), parent = newGraph(), clone, child;
  hipGraphNode_t first = addAppend(graph, {}, {value, value, 1}), holder, twin, follower;
  addAppend(graph, {first}, {value, value, 2});
  size_t count = SIZE_MAX;
  CHECK_EQ(hipGraphGetNodes(graph, &twin, &count), hipErrorInvalidValue);
  CHECK_OK(hipGraphClone(&clone, graph));
  CHECK_OK(hipGraphNodeFindInClone(&twin, first, clone));
  CHECK_OK(hipGraphNodeGetDependentNodes(twin, &follower, &(count = 1)));
  CHECK_OK(hipGraphAddChildGraphNode(&holder, parent, nullptr, 0, graph));
  CHECK_OK(hipGraphChildGraphNodeGetGraph(holder, &child));
  hipGraphNode_t inner = nodesOf(child)[0];
  auto alive = [&] {
    std::string digits;
    hipGraphNodeType type;
    for (auto node : {first, twin, follower, inner}) digits += hipGraphNodeGetType(node, &type) == hipSuccess ? '1' : '0';
    return digits;
  };
  CHECK_OK(hipGraphDestroy(graph));
  CHECK(alive() == "0111");
  CHECK_OK(hipGraphDestroy(clone));
  CHECK(alive() == "0001");
  hipStream_t stream = newStream();
  CHECK_OK(hipStreamBeginCaptureToGraph(stream, child, &inner, nullptr, 1, hipStreamCaptureModeGlobal));
  CHECK_OK(hipGraphDestroy(parent));
  CHECK(alive() == "0000");
  CHECK_EQ(hipStreamEndCapture(stream, &graph), hipErrorStreamCaptureInvalidated);
}

static void refusedLaunches() {
  int *value = newValue(), *gone = newValue();
  hipGraph_t graph = newGraph(), parent = newGraph();
  hipGraphNode_t kernel = addAppend(graph, {}, {value, value, 1}), copy, fill, node;
  hipMemsetParams params = {gone, sizeof(int), 1, 0, 7, 1};
  CHECK_OK(hipGraphAddMemsetNode(&fill, graph, &kernel, 1, &params));
  CHECK_OK(hipGraphAddMemcpyNode1D(&copy, graph, &fill, 1, value, gone, sizeof(int), hipMemcpyDefault));
  CHECK_OK(hipGraphAddChildGraphNode(&node, parent, nullptr, 0, graph));
  hipGraphExec_t exec = instantiate(graph), outer = instantiate(parent);
  CHECK_EQ(replay(exec, value), 7);
  CHECK_OK(hipFree(gone));
  CHECK_EQ(hipGraphLaunch(outer, nullptr), hipErrorInvalidValue);
  for (auto off : {fill, copy}) {
    CHECK_EQ(hipGraphLaunch(exec, nullptr), hipErrorInvalidValue);
    CHECK_OK(hipGraphNodeSetEnabled(exec, off, 0));
  }
  CHECK_EQ(valueAt(value), 7);
  CHECK_EQ(replay(exec, value), 1);
  CHECK_OK(hipGraphNodeSetEnabled(exec, fill, 1));
  CHECK_EQ(hipGraphLaunch(exec, nullptr), hipErrorInvalidValue);

  hipKernelNodeAttrValue attribute[2] = {{.cooperative = 1}};  // the union has grown since ROCm 5
  hipGraphExecUpdateResult result;
  CHECK_OK(hipGraphKernelNodeSetAttribute(kernel, hipKernelNodeAttributeCooperative, attribute));
  int cooperates;
  CHECK_OK(hipDeviceGetAttribute(&cooperates, hipDeviceAttributeCooperativeLaunch, 0));
  CHECK_EQ(hipGraphExecUpdate(exec, graph, &node, &result), cooperates ? hipSuccess : hipErrorGraphExecUpdateFailure);
  CHECK(cooperates || (result == hipGraphExecUpdateErrorNotSupported && node == kernel));
  CHECK_EQ(hipGraphInstantiateWithFlags(&exec, graph, 0), cooperates ? hipSuccess : hipErrorNotSupported);
}

static void copiesAndFills() {
  int *rows = toDevice(std::vector<int>(6, -1)), in = 0, out[6] = {}, fromVariable = 0;
  hipGraph_t graph = newGraph();
  hipGraphNode_t n[6];
  hipMemsetParams fill = {rows, sizeof(int), 2, 3 * sizeof(int), 7, 2};
  DriverFillParams last = {rows + 5, 0, 9, sizeof(int), 1, 1};
  CHECK_OK(hipGraphAddMemsetNode(&n[0], graph, nullptr, 0, &fill));
  CHECK_OK(hipDrvGraphAddMemsetNode(&n[1], graph, &n[0], 1, &last, nullptr));
  CHECK_OK(hipGraphAddMemcpyNodeToSymbol(&n[2], graph, &n[1], 1, variable, &in, sizeof in, sizeof in, hipMemcpyHostToDevice));
  CHECK_OK(hipGraphAddMemcpyNodeFromSymbol(&n[3], graph, &n[2], 1, rows, variable, sizeof in, sizeof in, hipMemcpyDeviceToDevice));
  CHECK_OK(hipGraphAddMemcpyNode1D(&n[4], graph, &n[3], 1, out, rows, sizeof out, hipMemcpyDeviceToHost));
  CHECK_EQ(hipGraphAddMemcpyNodeFromSymbol(&n[5], graph, nullptr, 0, &fromVariable, variable, sizeof in, 5, hipMemcpyDefault),
           hipErrorInvalidValue);
  CHECK_EQ(hipGraphMemcpyNodeSetParamsToSymbol(n[2], variable, &in, sizeof in, 0, hipMemcpyDeviceToDevice), hipErrorInvalidValue);
  hipGraphExec_t exec = instantiate(graph);
  CHECK_EQ(hipGraphExecMemcpyNodeSetParams1D(exec, n[4], out, rows, sizeof out, hipMemcpyKind(7)), hipErrorInvalidValue);
  fill.width = 1;
  CHECK_EQ(hipGraphExecMemsetNodeSetParams(exec, n[0], &fill), hipErrorInvalidValue);
  in = 42;  // a node reads its source when it runs
  CHECK_OK(hipGraphLaunch(exec, nullptr));
  CHECK_OK(hipStreamSynchronize(nullptr));
  CHECK(std::vector<int>(out, out + 6) == std::vector<int>({42, 7, -1, 7, 7, 9}));
}

static void updates() {
  int* value = newValue();
  hipGraph_t graph = newGraph(), child = newGraph(), other;
  addAppend(child, {}, {value, value, 2});
  hipGraphNode_t first = addAppend(graph, {}, {value, value, 1}), middle, last;
  AnyParams any = {.type = hipGraphNodeTypeGraph, .child = child};
  CHECK_OK(hipGraphAddNode(&middle, graph, &first, 1, &any));
  Append three = {value, value, 3}, four = {value, value, 4};
  any = {.type = hipGraphNodeTypeKernel, .kernel = three.params};
  CHECK_OK(hipGraphAddNode(&last, graph, &middle, 1, &any));
  hipGraphExec_t exec = instantiate(graph);
  CHECK_EQ(replay(exec, value), 123);

  any.kernel = four.params;
  CHECK_OK(hipGraphExecNodeSetParams(exec, last, &any));
  CHECK_EQ(hipGraphNodeSetParams(middle, &any), hipErrorInvalidValue);
  CHECK_OK(hipGraphNodeSetParams(nodesOf(child)[0], &any));
  CHECK_EQ(replay(exec, value), 124);
  CHECK_OK(hipGraphExecChildGraphNodeSetParams(exec, middle, child));
  CHECK_OK(hipGraphNodeSetEnabled(exec, first, 0));
  CHECK_EQ(replay(exec, value), 44);
  CHECK_OK(hipGraphNodeSetEnabled(exec, first, 1));

  // The arguments that a node lends may be changed and handed back, more than once.
  hipKernelNodeParams lent;
  hipGraphExecUpdateResult result;
  hipGraphNode_t culprit;
  CHECK_OK(hipGraphKernelNodeGetParams(first, &lent));
  for (int digit : {5, 6}) {
    *static_cast<int*>(lent.kernelParams[2]) = digit;
    CHECK_OK(hipGraphKernelNodeSetParams(first, &lent));
    CHECK_OK(hipGraphExecUpdate(exec, graph, &culprit, &result));
    CHECK_EQ(replay(exec, value), digit * 100 + 23);
  }

  // An update that fails changes nothing.
  CHECK_OK(hipGraphKernelNodeSetParams(first, &four.params));
  CHECK_OK(hipGraphClone(&other, graph));
  CHECK_OK(hipGraphDestroyNode(nodesOf(other)[2]));
  CHECK_OK(hipGraphAddEmptyNode(&last, other, &nodesOf(other)[1], 1));
  CHECK_EQ(hipGraphExecUpdate(exec, other, &culprit, &result), hipErrorGraphExecUpdateFailure);
  CHECK(result == hipGraphExecUpdateErrorNodeTypeChanged && culprit == last);
  CHECK_EQ(replay(exec, value), 623);
}

static void launchesInFlight() {
  int* value = newValue();
  std::atomic<bool> open{false}, destroyed{false};
  hipGraph_t graph = newGraph();
  hipGraphNode_t gate = addHost(graph, {}, awaitFlag, &open), kernel = addAppend(graph, {gate}, {value, value, 1}), node;
  hipEvent_t done = newEvent();
  CHECK_OK(hipGraphAddEventRecordNode(&node, graph, &kernel, 1, done));
  UserObject object;
  CHECK_OK(hipUserObjectCreate(&object, &destroyed, raiseFlag, 1, 1));
  CHECK_OK(hipGraphRetainUserObject(graph, object, 1, 1));
  hipGraphExec_t exec = instantiate(graph);
  hipStream_t streams[] = {newStream(hipStreamNonBlocking), newStream(hipStreamNonBlocking)};
  CHECK_OK(hipGraphLaunch(exec, streams[0]));

  // The second launch has no gate, and must still follow the first.
  std::atomic<bool> passed{false};
  hipHostNodeParams pass = {raiseFlag, &passed};
  Append two = {value, value, 2};
  CHECK_OK(hipGraphExecHostNodeSetParams(exec, gate, &pass));
  CHECK_OK(hipGraphExecKernelNodeSetParams(exec, kernel, &two.params));
  CHECK_OK(hipGraphLaunch(exec, streams[1]));
  CHECK_OK(hipGraphDestroy(graph));
  CHECK_OK(hipGraphExecDestroy(exec));
  CHECK_EQ(hipEventQuery(done), hipErrorNotReady);
  CHECK(!passed && !destroyed);
  open = true;
  CHECK_OK(hipEventSynchronize(done));
  CHECK_EQ(valueAt(value), 12);
  awaitFlag(&destroyed);
}

// Each branch waits for a later one, so they end only if none stands behind another.
static void branchesThatWait() {
  std::atomic<bool> flags[7] = {};
  hipGraph_t graph = newGraph();
  for (int i = 0; i < 6; i++) addHost(graph, {addHost(graph, {}, awaitFlag, &flags[i + 1])}, raiseFlag, &flags[i]);
  int* value = newValue();
  hipCtx_t context;
  CHECK_OK(hipCtxGetCurrent(&context));
  ValueOperation wait = {ValueOperation::Wait32, value, 3, hipStreamWaitValueEq, nullptr, 0};
  BatchParams batch = {context, 1, &wait, 0}, got;
  hipGraphNode_t node;
  CHECK_OK(hipGraphAddBatchMemOpNode(&node, graph, nullptr, 0, &batch));
  CHECK_OK(hipGraphBatchMemOpNodeGetParams(node, &got));
  CHECK(got.context == context && got.count == 1 && got.operations->address == value);
  addHost(graph, {node}, raiseFlag, &flags[6]);
  addAppend(graph, {}, {value, value, 3});
  CHECK_EQ(replay(instantiate(graph), value), 3);
  CHECK(flags[0]);
}

// Each node reads the cell of an ancestor, so one that starts too soon finds 0.
static void randomGraphs() {
  enum { Count = 40 };
  std::mt19937 random(5);
  int* cells = toDevice(std::vector<int>(Count + 1));
  for (int round = 0; round < 4; round++) {
    hipGraph_t graph = newGraph();
    Nodes nodes(Count + 1);
    std::vector<int> want(Count + 1);
    for (int i = 1; i <= Count; i++) {
      Nodes before;
      int source = 0;
      for (int tries = random() % 4; tries > 0; tries--) {
        int other = random() % i;
        if (!other || want[other] > 1e7 || std::count(before.begin(), before.end(), nodes[other])) continue;
        before.push_back(nodes[source = other]);
      }
      Append kernel = {cells + i, cells + source, 1 + i % 9};
      want[i] = want[source] * 10 + kernel.digit;
      if (i % 5) {
        nodes[i] = addAppend(graph, before, kernel);
        continue;
      }
      hipGraph_t child = newGraph();
      addAppend(child, {}, kernel);
      CHECK_OK(hipGraphAddChildGraphNode(&nodes[i], graph, before.data(), before.size(), child));
    }
    hipGraphExec_t exec = instantiate(graph);
    CHECK_OK(hipMemsetAsync(cells, 0, want.size() * sizeof(int)));
    CHECK_OK(hipGraphLaunch(exec, nullptr));
    CHECK_OK(hipGraphExecDestroy(exec));
    CHECK(toHost(cells, want.size()) == want);
  }
}

static uint64_t graphMemory(int attribute) {
  uint64_t bytes;
  CHECK_OK(hipDeviceGetGraphMemAttribute(0, attribute, &bytes));
  return bytes;
}

static void memoryNodes() {
  int *value = newValue(), *scratch[2];
  hipStream_t stream = newStream();
  CHECK_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  for (int*& memory : scratch) {
    CHECK_OK(hipMallocAsync((void**)&memory, 4096, stream));
    append<<<1, 1, 0, stream>>>(memory, value, 1);
    append<<<1, 1, 0, stream>>>(value, memory, 2);
    CHECK_OK(hipFreeAsync(memory, stream));
  }
  CHECK_EQ(hipFreeAsync(value, stream), hipErrorInvalidValue);
  hipGraph_t graph = endCapture(stream), clone;
  CHECK(scratch[0] == scratch[1]);
  CHECK_EQ(hipGraphClone(&clone, graph), hipErrorNotSupported);
  hipGraphExec_t exec = instantiate(graph);
  CHECK_OK(hipGraphDestroy(graph));
  for (int i = 0; i < 2; i++) CHECK_EQ(replay(exec, value), 1212);
  CHECK(graphMemory(UsedNow) == 0 && graphMemory(UsedHigh) == 4096 && graphMemory(ReservedNow) == 4096);
  CHECK_OK(hipGraphExecDestroy(exec));
  CHECK_EQ(graphMemory(ReservedNow), 0);

  hipMemAccessDesc access = {{hipMemLocationTypeDevice, 0}, hipMemAccessFlagsProtReadWrite};
  AllocationParams allocation = {{}, &access, 1, sizeof(int), nullptr}, got;
  allocation.pool.allocType = hipMemAllocationTypePinned, allocation.pool.location = access.location;
  hipGraphNode_t node;
  CHECK_OK(hipGraphAddMemAllocNode(&node, graph = newGraph(), nullptr, 0, &allocation));
  CHECK_OK(hipGraphMemAllocNodeGetParams(node, &got));
  CHECK(got.address == allocation.address && got.accessCount == 1 && got.access->flags == access.flags);
  int* kept = static_cast<int*>(allocation.address);
  addAppend(graph, {node}, {kept, value, 3});
  CHECK_OK(hipGraphLaunch(exec = instantiate(graph), stream));
  CHECK_EQ(hipGraphLaunch(exec, stream), hipErrorInvalidValue);
  CHECK_OK(hipFreeAsync(kept, stream));
  CHECK_OK(hipGraphExecDestroy(exec));
  exec = instantiate(graph, hipGraphInstantiateFlagAutoFreeOnLaunch);
  for (int i = 0; i < 2; i++) CHECK_OK(hipGraphLaunch(exec, stream));
  CHECK_OK(hipGraphExecDestroy(exec));
  CHECK_OK(hipGraphDestroy(graph));
  CHECK_EQ(valueAt(kept), 12123);
  CHECK_OK(hipFree(kept));
  CHECK_EQ(graphMemory(UsedNow), 0);
}

// A block is used again only where its free node is certain to have run.
static void blocksOnBranches() {
  hipStream_t streams[] = {newStream(), newStream()};
  hipEvent_t event = newEvent();
  auto follow = [&](int branch) {
    CHECK_OK(hipEventRecord(event, streams[!branch]));
    CHECK_OK(hipStreamWaitEvent(streams[branch], event, 0));
  };
  auto borrow = [&](int branch, size_t size) {
    void* memory;
    CHECK_OK(hipMallocAsync(&memory, size, streams[branch]));
    CHECK_OK(hipFreeAsync(memory, streams[branch]));
    return memory;
  };
  CHECK_OK(hipStreamBeginCapture(streams[0], hipStreamCaptureModeGlobal));
  void* common = borrow(0, 16);
  follow(1);
  void *left = borrow(0, 512), *right = borrow(1, 256);
  CHECK(right != left && borrow(1, 8) == common);
  for (int i = 0; i < 3; i++) CHECK(borrow(0, 8) == left && borrow(1, 256) == right);
  follow(0);
  CHECK(borrow(0, 8) == common && borrow(0, 200) == right);
  CHECK_OK(hipGraphDestroy(endCapture(streams[0])));
}

static void forkAndJoin() {
  int *value = newValue(), *side = newValue();
  hipStream_t origin = newStream(), branch = newStream();
  hipEvent_t event = newEvent();
  std::atomic<bool> called{false};
  CHECK_OK(hipStreamBeginCapture(origin, hipStreamCaptureModeGlobal));
  append<<<1, 1, 0, origin>>>(value, value, 1);
  CHECK_OK(hipEventRecord(event, origin));
  CHECK_OK(hipStreamWaitEvent(branch, event, 0));
  append<<<1, 1, 0, branch>>>(side, value, 2);
  CHECK_OK(hipLaunchHostFunc(origin, raiseFlag, &called));
  CHECK_OK(hipEventRecord(event, branch));
  CHECK_OK(hipStreamWaitEvent(origin, event, 0));
  hipStreamCaptureStatus status;
  hipGraph_t graph;
  const hipGraphNode_t* ends;
  size_t count;
  CHECK_OK(hipStreamGetCaptureInfo_v2(origin, &status, nullptr, &graph, &ends, &count));
  CHECK(status == hipStreamCaptureStatusActive && count == 2);
  hipGraphNode_t added = addAppend(graph, Nodes(ends, ends + 2), {side, side, 3});
  CHECK_OK(hipStreamUpdateCaptureDependencies(origin, &added, 1, hipStreamSetCaptureDependencies));
  CHECK_OK(hipMemcpyAsync(value, side, sizeof *value, hipMemcpyDeviceToDevice, origin));
  CHECK_EQ(hipStreamEndCapture(branch, &graph), hipErrorStreamCaptureUnmatched);
  CHECK(endCapture(origin) == graph);
  CHECK_OK(hipStreamIsCapturing(branch, &status));
  CHECK(status == hipStreamCaptureStatusNone && edgesOf(graph) == 5 && !called && valueAt(side) == 0);
  hipKernelNodeParams params;
  CHECK_OK(hipGraphKernelNodeGetParams(nodesOf(graph)[0], &params));
  CHECK(params.func == (void*)append && *static_cast<int*>(params.kernelParams[2]) == 1);

  CHECK_OK(hipStreamBeginCaptureToGraph(origin, graph, &nodesOf(graph).back(), nullptr, 1, hipStreamCaptureModeRelaxed));
  append<<<1, 1, 0, origin>>>(value, value, 4);
  hipGraphExec_t exec = instantiate(endCapture(origin));
  CHECK_OK(hipStreamBeginCapture_spt(nullptr, hipStreamCaptureModeGlobal));
  CHECK_OK(hipGraphLaunch(exec, hipStreamPerThread));
  append<<<1, 1, 0, hipStreamPerThread>>>(value, value, 5);
  CHECK_OK(hipStreamEndCapture_spt(nullptr, &graph));
  CHECK_EQ(replay(instantiate(graph), value), 12345);
  CHECK(called);
}

static void captureRules() {
  int* value = newValue();
  hipStream_t stream = newStream(), other = newStream(hipStreamNonBlocking);
  hipEvent_t event = newEvent();
  hipGraph_t graph;
  auto check = [&](hipStreamCaptureMode mode, hipError_t want, auto call) {
    CHECK_OK(hipStreamBeginCapture(stream, mode));
    CHECK_OK(hipEventRecord(event, stream));
    CHECK_EQ(call(), want);
    CHECK_EQ(hipMemsetAsync(value, 1, sizeof *value, stream), want ? hipErrorStreamCaptureInvalidated : hipSuccess);
    CHECK_EQ(hipStreamEndCapture(stream, &graph), want ? hipErrorStreamCaptureInvalidated : hipSuccess);
  };
  auto allocate = [] {
    void* memory;
    return hipMalloc(&memory, 1);
  };
  auto onThread = [](auto call) {
    return [=] {
      hipError_t result;
      std::thread([&] { result = call(); }).join();
      return result;
    };
  };
  const auto global = hipStreamCaptureModeGlobal, local = hipStreamCaptureModeThreadLocal, relaxed = hipStreamCaptureModeRelaxed;
  const auto unsupported = hipErrorStreamCaptureUnsupported;
  check(relaxed, unsupported, [&] { return hipStreamSynchronize(stream); });
  check(relaxed, unsupported, [&] { return hipStreamQuery(stream); });
  check(relaxed, unsupported,
        [&] { return hipStreamAddCallback(stream, [](hipStream_t, hipError_t, void*) { abort(); }, nullptr, 0); });
  check(global, unsupported, hipDeviceSynchronize);
  check(global, hipErrorCapturedEvent, [&] { return hipEventQuery(event); });
  check(global, hipErrorStreamCaptureImplicit, [&] { return hipMemset(value, 1, sizeof *value); });
  check(local, unsupported, allocate);
  check(local, unsupported, [] {
    hipMipmappedArray_t mipmap;
    hipChannelFormatDesc format = {8, 0, 0, 0, hipChannelFormatKindSigned};
    return hipMallocMipmappedArray(&mipmap, &format, make_hipExtent(2, 2, 0), 2, 0);
  });
  check(relaxed, hipSuccess, allocate);
  check(global, unsupported, onThread(allocate));
  check(local, hipSuccess, onThread(allocate));
  check(global, hipSuccess, onThread([&] {
          hipStreamCaptureMode mode = relaxed;
          CHECK_OK(hipThreadExchangeStreamCaptureMode(&mode));
          CHECK_EQ(mode, global);
          CHECK_EQ(hipStreamEndCapture(stream, &graph), hipErrorStreamCaptureWrongThread);
          return allocate();
        }));
  hipEvent_t shared;
  hipIpcEventHandle_t name;
  CHECK_OK(hipEventCreateWithFlags(&shared, hipEventInterprocess | hipEventDisableTiming));
  CHECK_OK(hipIpcGetEventHandle(&name, shared));
  check(relaxed, hipErrorStreamCaptureIsolation, [&] { return hipStreamWaitEvent(stream, shared, 0); });
  check(relaxed, hipErrorStreamCaptureMerge, [&] {
    CHECK_OK(hipStreamBeginCapture(other, relaxed));
    return hipStreamWaitEvent(other, event, 0);
  });
  CHECK_OK(hipStreamDestroy(other));  // which ends its capture

  other = newStream();
  CHECK_OK(hipStreamBeginCapture(stream, global));
  CHECK_OK(hipEventRecord(event, stream));
  CHECK_OK(hipStreamWaitEvent(other, event, 0));
  CHECK_OK(hipMemsetAsync(value, 1, sizeof *value, other));
  CHECK_EQ(hipStreamEndCapture(stream, &graph), hipErrorStreamCaptureUnjoined);
  CHECK_OK(hipDeviceSynchronize());
  CHECK_EQ(valueAt(value), 0);
}

static void built() {
  for (auto part :
       {structure, handleLifetimes, refusedLaunches, copiesAndFills, updates, launchesInFlight, branchesThatWait, randomGraphs})
    part();
}

static void captured() {
  for (auto part : {forkAndJoin, captureRules, memoryNodes, blocksOnBranches}) part();
}

static void twoDevices() {
  int peers, *values[2], carried = 0;
  hipStream_t streams[2];
  CHECK_OK(hipDeviceCanAccessPeer(&peers, 0, 1));
  hipGraph_t graph = newGraph();
  hipGraphNode_t node;
  Nodes before;
  for (int device : {1, 0}) {
    CHECK_OK(hipSetDevice(device));
    int* value = values[device] = newValue();
    streams[device] = newStream();
    CHECK_OK(
        hipGraphAddMemcpyNode1D(&node, graph, before.data(), before.size(), value, &carried, sizeof carried, hipMemcpyDefault));
    before = {addAppend(graph, {node}, {value, value, device + 1})};
    CHECK_OK(hipGraphAddMemcpyNode1D(&node, graph, before.data(), 1, &carried, value, sizeof carried, hipMemcpyDefault));
    before = {node};
  }
  hipGraphExec_t exec = instantiate(graph);
  for (hipStream_t stream : streams) CHECK_OK(hipGraphLaunch(exec, stream));
  CHECK_OK(hipStreamSynchronize(streams[1]));
  CHECK_EQ(carried, 2121);
  CHECK_EQ(hipGraphAddMemcpyNode1D(&node, graph, nullptr, 0, values[0], values[1], sizeof carried, hipMemcpyDefault),
           peers ? hipSuccess : hipErrorNotSupported);

  hipEvent_t event = newEvent();
  CHECK_OK(hipStreamBeginCapture(streams[0], hipStreamCaptureModeGlobal));
  CHECK_EQ(hipMemcpyAsync(values[0], values[1], sizeof carried, hipMemcpyDefault, streams[0]),
           peers ? hipSuccess : hipErrorStreamCaptureUnsupported);
  CHECK_EQ(hipStreamEndCapture(streams[0], &graph), peers ? hipSuccess : hipErrorStreamCaptureInvalidated);
  CHECK_OK(hipStreamBeginCapture(streams[0], hipStreamCaptureModeGlobal));
  CHECK_OK(hipEventRecord(event, streams[0]));
  CHECK_EQ(hipStreamWaitEvent(streams[1], event, 0), peers ? hipSuccess : hipErrorCapturedEvent);
  CHECK_EQ(hipStreamEndCapture(streams[0], &graph), peers ? hipSuccess : hipErrorStreamCaptureInvalidated);
  CHECK_EQ(valueAt(values[0]), 2121);
}

int main(int argc, char** argv) {
  const Case cases[] = {CASE(built), CASE(copiesAndFills), CASE(updates), CASE(captured), CASE(twoDevices)};
  return RUN_CASE(cases, argc, argv);
}
