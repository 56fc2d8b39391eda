// usage: eigen_mean BOARD SIZE. The mean throws by Eigen's BiCGSTAB, and the solve's time.
#include <chrono>
#include <cstdio>
#include <fstream>
#include <numeric>
#include <string>
#include <vector>

#include <Eigen/IterativeLinearSolvers>

namespace {

using Matrix = Eigen::SparseMatrix<double, Eigen::RowMajor>;

Matrix read_equations(const char* path, int size) {
    std::vector<int> ends(size + 1);
    std::iota(ends.begin(), ends.end(), 0);
    std::ifstream board{path};
    int from = 0;
    int to = 0;
    board >> from >> to;  // the counts
    while (board >> from >> to) {
        ends.at(from) = to;
    }
    std::vector<Eigen::Triplet<double>> terms;
    for (int square = 0; square < size; ++square) {
        terms.emplace_back(square, square, 1);
        for (int lands = square + 1; lands <= square + 6; ++lands) {
            if (const int rests = lands > size ? square : ends[lands]; rests != size) {
                terms.emplace_back(square, rests, -1.0 / 6);
            }
        }
    }
    Matrix equations{size, size};
    equations.setFromTriplets(terms.begin(), terms.end());
    return equations;
}

}  // namespace

int main(int count, char** words) {
    const int size = count == 3 ? std::stoi(words[2]) : 0;
    if (size < 2) {
        std::fputs("usage: eigen_mean BOARD SIZE\n", stderr);
        return 2;
    }
    const Matrix equations = read_equations(words[1], size);
    const auto began = std::chrono::steady_clock::now();
    Eigen::BiCGSTAB<Matrix> solver{equations};
    solver.setTolerance(1e-9);
    const Eigen::VectorXd means = solver.solve(Eigen::VectorXd::Ones(size));
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    std::printf("{\"mean\": %.17g, \"seconds\": %g}\n", means[1], took.count());
    return solver.info() == Eigen::Success ? 0 : 1;
}
