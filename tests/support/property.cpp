#include "support/property.hpp"

#include <cstdlib>
#include <sstream>

#include <gtest/gtest-spi.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

namespace dicepath::test {

void for_all(int cases, const std::function<void(Random& random, int scale)>& property) {
    const auto one_case = [&] {
        Random random{*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<uint64_t>()))};
        const int scale = *rc::gen::inRange(1, 101);
        testing::TestPartResultArray failures;
        {
            const testing::ScopedFakeTestPartResultReporter collect{&failures};
            property(random, scale);
        }
        if (failures.size() > 0) {
            RC_FAIL(testing::PrintToString(failures.GetTestPartResult(0)));
        }
    };
    const char* const seed = std::getenv("DICEPATH_SEED");
    rc::detail::TestParams parameters;
    parameters.seed = seed == nullptr ? 1 : std::stoull(seed);
    parameters.maxSuccess = cases;
    rc::detail::TestListenerAdapter quiet;
    const auto result =
        rc::detail::checkProperty(rc::detail::toProperty(one_case), {}, parameters, quiet, {});
    if (!result.is<rc::detail::SuccessResult>()) {
        std::ostringstream report;
        rc::detail::printResultMessage(result, report);
        ADD_FAILURE() << report.str();
    }
}

}  // namespace dicepath::test
