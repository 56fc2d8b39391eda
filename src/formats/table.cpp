#include "formats/table.hpp"

#include <algorithm>
#include <array>

#include <dicepath/limits.hpp>

#include "base/format.hpp"
#include "formats/table_columns.hpp"

namespace dicepath::formats {
namespace {

std::vector<std::size_t> numeric_columns(const RowReader& row) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < row.cells().size(); ++column) {
        if (looks_numeric(row.cell(column))) {
            columns.push_back(column);
        }
    }
    return columns;
}

bool has_digit(std::string_view text) {
    return std::ranges::any_of(text, is_digit);
}

/// Words, such as "Board 7" or a date; not a mistyped square, such as "l4" or "4->14".
bool is_wording(std::string_view cell) {
    const auto letters = std::ranges::count_if(cell, [](char letter) {
        return static_cast<unsigned char>(letter) >= 0xC0 ||
               ((letter | ' ') >= 'a' && (letter | ' ') <= 'z');
    });
    const auto numbers = std::ranges::count_if(words_of(cell), looks_numeric);
    const bool date = numbers >= 3 && cell.size() >= 8 && cell.find(' ') > 7;
    return !has_digit(cell) || date || letters >= (numbers < 2 ? 2 : 8);
}

/// Not every # opens a comment: a spreadsheet shows a broken cell as #REF! or ####.
bool is_comment(const RowReader& row) {
    const std::string_view raw = row.raw();
    return raw.starts_with("# ") ||
           (raw.size() > 1 && raw[0] == '#' && raw[1] >= 'a' && raw[1] <= 'z');
}

bool names_a_total(std::string_view cell) {
    const std::vector<std::string> words =
        cell.size() <= 12 && !has_digit(cell) ? words_of(cell) : std::vector<std::string>{};
    constexpr std::array names{"total", "totals", "subtotal", "sum", "average", "mean", "count"};
    return !words.empty() && std::ranges::find(names, words.back()) != names.end();
}

[[noreturn]] void reject_row(const RowReader& row, std::string_view why) {
    throw ParseError{text::format("the row {} {}", text::excerpt(row.raw()), why), row.line()};
}

/// Moves to the header. What stands above it is a title, unless it looks just like a jump.
Columns find_header(RowReader& rows) {
    const RowReader top = rows;
    std::optional<Columns> columns;
    while (!columns && rows.next()) {
        columns = header_columns(rows);
    }
    for (RowReader above = top; above.next() && above.line() < rows.line();) {
        if (looks_numeric(above.cell(columns->from)) && looks_numeric(above.cell(columns->to))) {
            reject_row(above, text::format("looks like a jump, but stands above the header on line "
                                           "{}; move it below, or remove it",
                                           rows.line()));
        }
    }
    return columns.value_or(Columns{});
}

/// With no header to show where the jumps begin, a title must be one beyond doubt.
void check_title(const RowReader& row, Columns columns, bool insisted) {
    const std::string_view from = row.cell(columns.from);
    const std::string_view to = row.cell(columns.to);
    const bool sentence =
        words_of(from).size() + words_of(to).size() >= 3 &&
        row.raw().find(std::string{row.delimiter(), ' '}) != std::string_view::npos;
    if (is_comment(row) || (sentence && is_wording(from) && !from.empty())) {
        return;
    }
    if (!std::ranges::all_of(row.cells(), is_wording)) {
        reject_row(row,
                   "is neither a title nor a jump; a jump has two whole numbers, and a header row "
                   "from,to would show where they begin");
    }
    if (!from.empty() && !to.empty() && !insisted && row.delimiter() != ' ') {
        throw ParseError{
            text::format("the columns {} and {} don't say which way a jump goes; name them from "
                         "and to, or use --format table to read them in that order",
                         text::excerpt(from), text::excerpt(to)),
            row.line()};
    }
}

/// Moves to the first jump, whose two numbers show the columns.
Columns find_first_jump(RowReader& rows, bool insisted) {
    const RowReader top = rows;
    std::vector<std::size_t> numeric;
    while (numeric.size() < 2) {
        if (!rows.next()) {
            throw ParseError{
                "the table has no jumps and no header; write a row from,to and then one row a jump",
                1};
        }
        numeric = numeric_columns(rows);
    }
    if (numeric.size() > 2) {
        reject_row(rows, text::format("has {} numbers, and no header says which two are the jump; "
                                      "add a header row that names the columns from and to",
                                      numeric.size()));
    }
    const Columns columns{numeric[0], numeric[1], rows.cells().size()};
    for (RowReader above = top; above.next() && above.line() < rows.line();) {
        check_title(above, columns, insisted);
    }
    return columns;
}

/// A comment, a heading such as "Snakes", a sentence, or a note in another column.
bool is_remark(const RowReader& row, Columns columns) {
    const Cells& cells = row.cells();
    if (row.cell(columns.from).empty() && row.cell(columns.to).empty()) {
        const auto harmless = [](std::string_view cell) {
            return looks_numeric(cell) || is_wording(cell);
        };
        return numeric_columns(row).size() < 2 && std::ranges::all_of(cells, harmless);
    }
    if (looks_numeric(row.cell(columns.from)) || looks_numeric(row.cell(columns.to))) {
        return false;
    }
    const bool one_cell = std::ranges::count(cells, std::string_view{}) + 1 == std::ssize(cells);
    const bool prose = words_of(cells.back()).size() > 2 && !has_digit(cells.back());
    return is_comment(row) || (one_cell && (prose || names_a_ladder(cells.back()).has_value()));
}

/// A delimiter inside an unquoted cell, as in 1,200, moves the cells after it.
void check_width(const RowReader& row, Columns columns, bool has_header) {
    const bool shifted =
        has_header && row.cells().size() > columns.width && std::max(columns.from, columns.to) > 1;
    bool extra_number = false;
    for (std::size_t column = has_header ? columns.width : 0; column < row.cells().size();
         ++column) {
        extra_number |=
            column != columns.from && column != columns.to && looks_numeric(row.cell(column));
    }
    if (shifted || extra_number) {
        reject_row(
            row,
            text::format(
                "has more {} than the {}; keep one jump a row, and write numbers with digits alone",
                has_header ? "cells" : "numbers", has_header ? "header" : "first row"));
    }
}

void add_jump(const RowReader& row, Columns columns, BoardDraft& draft) {
    if (draft.jumps.size() == limits::jumps) {
        throw LimitError{"the table is past the limit of 10^7 jumps", row.line()};
    }
    const Square from = cell_number(row.cell(columns.from), row.delimiter(),
                                    "the square where a jump starts", row.line());
    const Square to = cell_number(row.cell(columns.to), row.delimiter(),
                                  "the square where a jump ends", row.line());
    for (const std::string_view cell : row.cells()) {
        if (names_a_total(cell)) {
            reject_row(row, "looks like a total, not a jump; remove it");
        }
        const auto ladder = names_a_ladder(cell);
        if (ladder && from != to && *ladder != (to > from)) {
            reject_row(row, text::format("says {}, but {} -> {} goes {}; a jump starts where the "
                                         "piece lands, so swap the squares or correct the word",
                                         text::excerpt(cell), from, to, to > from ? "up" : "down"));
        }
    }
    draft.jumps.push_back({from, to});
    draft.jump_lines.add(row.line());
}

}  // namespace

BoardDraft read_table(std::string_view text, bool insisted) {
    const TableShape shape = guess_shape(text);
    RowReader rows{text, shape.delimiter};
    BoardDraft draft;
    Columns columns = shape.has_header ? find_header(rows) : find_first_jump(rows, insisted);
    draft.ladders.line = rows.line();
    if (!shape.has_header) {
        add_jump(rows, columns, draft);
    }
    while (rows.next()) {
        const bool plainly_a_jump = looks_numeric(rows.cell(columns.from));
        if (const auto again = plainly_a_jump ? std::nullopt : header_columns(rows)) {
            columns = *again;
        } else if (!is_remark(rows, columns)) {
            check_width(rows, columns, shape.has_header);
            add_jump(rows, columns, draft);
        }
    }
    draft.ladders.value = std::ssize(draft.jumps);
    return draft;
}

}  // namespace dicepath::formats
