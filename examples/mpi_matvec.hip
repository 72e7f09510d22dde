// Multiplies a matrix by a vector across MPI ranks, each on a device of its own: rank 0 broadcasts the
// vector, every rank computes some rows, and rank 0 gathers and checks them.
//
//   hipicd cc mpi_matvec.hip $(pkg-config --cflags --libs mpi-c) -o mpi_matvec
//   mpirun -n 4 hipicd run --device-per-rank -- ./mpi_matvec
#define OMPI_SKIP_MPICXX
#define MPICH_SKIP_MPICXX
#include <hip/hip_runtime.h>
#include <mpi.h>

#include <cstdio>
#include <vector>

constexpr unsigned columns = 500, rowsPerRank = 256;

__host__ __device__ unsigned rowTimes(unsigned row, const unsigned* vector) {
  unsigned sum = 0;
  for (unsigned column = 0; column < columns; column++) sum += (row * 7 + column) % 13 * vector[column];
  return sum;
}

__global__ void multiply(unsigned firstRow, const unsigned* vector, unsigned* product) {
  unsigned row = blockIdx.x * blockDim.x + threadIdx.x;
  product[row] = rowTimes(firstRow + row, vector);
}

static void check(hipError_t error, const char* step) {
  if (error == hipSuccess) return;
  std::fprintf(stderr, "%s: %s\n", step, hipGetErrorString(error));
  MPI_Abort(MPI_COMM_WORLD, 1);
}

int main(int argc, char** argv) {
  int rank, ranks;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);

  std::vector<unsigned> vector(columns), part(rowsPerRank), product(rank == 0 ? ranks * rowsPerRank : 0);
  for (unsigned i = 0; rank == 0 && i < columns; i++) vector[i] = i * i + 1;
  MPI_Bcast(vector.data(), columns, MPI_UNSIGNED, 0, MPI_COMM_WORLD);

  hipDeviceProp_t device;
  unsigned *deviceVector, *devicePart;
  check(hipGetDeviceProperties(&device, 0), "query the device");
  check(hipMalloc(&deviceVector, columns * sizeof(unsigned)), "allocate the vector");
  check(hipMalloc(&devicePart, rowsPerRank * sizeof(unsigned)), "allocate the product");
  check(hipMemcpy(deviceVector, vector.data(), columns * sizeof(unsigned), hipMemcpyHostToDevice), "upload");
  multiply<<<rowsPerRank / 64, 64>>>(rank * rowsPerRank, deviceVector, devicePart);
  check(hipGetLastError(), "launch");
  check(hipMemcpy(part.data(), devicePart, rowsPerRank * sizeof(unsigned), hipMemcpyDeviceToHost), "download");
  check(hipFree(deviceVector), "free the vector");
  check(hipFree(devicePart), "free the product");

  std::vector<char> names(rank == 0 ? ranks * sizeof device.name : 0);
  MPI_Gather(part.data(), rowsPerRank, MPI_UNSIGNED, product.data(), rowsPerRank, MPI_UNSIGNED, 0, MPI_COMM_WORLD);
  MPI_Gather(device.name, sizeof device.name, MPI_CHAR, names.data(), sizeof device.name, MPI_CHAR, 0, MPI_COMM_WORLD);
  MPI_Finalize();
  if (rank != 0) return 0;

  for (int r = 0; r < ranks; r++) std::printf("rank %d computed on %s\n", r, &names[r * sizeof device.name]);
  for (unsigned row = 0; row < product.size(); row++) {
    if (product[row] != rowTimes(row, vector.data())) {
      std::printf("FAIL: row %u\n", row);
      return 1;
    }
  }
  std::puts("PASS");
}
