#pragma once

#include <cmath>

namespace dicepath {

/// A point, or a direction, in the plane.
struct Point {
    double x = 0;
    double y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
    friend double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
    friend double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

    [[nodiscard]] double length() const { return std::sqrt(x * x + y * y); }
    [[nodiscard]] Point unit() const { return *this * (1 / length()); }
    /// Turned through a right angle.
    [[nodiscard]] Point across() const { return {-y, x}; }
};

}  // namespace dicepath
