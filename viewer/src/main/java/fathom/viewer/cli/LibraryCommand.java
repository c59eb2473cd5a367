package fathom.viewer.cli;

import fathom.engine.io.InputException;
import fathom.engine.io.Table;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.library.Column;
import fathom.viewer.analysis.library.Library;
import fathom.viewer.analysis.library.Loss;
import fathom.viewer.analysis.library.Row;
import fathom.viewer.analysis.library.Summary;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
        description = {
            "List and summarise the games in a folder or a zip.",
            "It gives results by map and side, and losses by pattern. 'fathom FOLDER' opens the same in the window."
        },
        footer = {
            "fathom library replays",
            "fathom library ladder.zip --filter 'result:loss portals' --sort queenRound --csv"
        })
final class LibraryCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "FOLDER", description = "A folder or a zip of replays.")
    private Path shelf;

    @Option(
            names = "--me",
            paramLabel = "NAME",
            description = "Your bot's name in the files. Default: a download's owner, or the commoner name of the two.")
    private String me = "";

    @Option(
            names = "--filter",
            paramLabel = "WORDS",
            description = "Only the rows that have all these words. COLUMN:WORD looks in one column.")
    private String filter = "";

    @Option(
            names = "--sort",
            paramLabel = "COLUMN",
            converter = ColumnReader.class,
            description = "A column, by its name in the JSON. Default: file.")
    private Column sort = Column.FILE;

    @Option(names = "--reverse", description = "Sort from the largest down.")
    private boolean reverse;

    @Option(names = "--csv", description = "Print the table alone, as CSV.")
    private boolean csv;

    @Mixin
    private JsonOption json;

    LibraryCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    static final class ColumnReader implements ITypeConverter<Column> {
        @Override
        public Column convert(String text) {
            return Column.named(text)
                    .orElseThrow(() -> new TypeConversionException("the columns are "
                            + Stream.of(Column.values()).map(Column::key).collect(Collectors.joining(", "))));
        }
    }

    @Override
    public Integer call() {
        if (csv && json.isOn()) {
            terminal.error("choose one of --csv and --json");
            return Main.BAD_USAGE;
        }
        List<Library.Entry> entries = Library.read(shelf);
        if (entries.isEmpty()) {
            throw new InputException(shelf + ": there is no .replay file in it");
        }
        Comparator<Row> order = reverse ? sort.order().reversed() : sort.order();
        List<Row> rows = Row.of(entries, me).stream()
                .filter(row -> row.matches(filter))
                .sorted(order)
                .toList();
        if (csv) {
            terminal.line(Stream.of(Column.values()).map(Column::key).collect(Collectors.joining(",")));
            rows.forEach(row -> terminal.line(Stream.of(Column.values())
                    .map(column -> csvCell(column.value(row)))
                    .collect(Collectors.joining(","))));
        } else if (json.isOn()) {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("games", rows.stream().map(LibraryCommand::fields).toList());
            fields.put("summary", fields(Summary.of(rows)));
            terminal.json(fields);
        } else {
            printTable(rows);
            print(Summary.of(rows));
        }
        return Main.OK;
    }

    private void printTable(List<Row> rows) {
        List<Column> columns = Stream.of(Column.values())
                .filter(column -> column != Column.ERROR
                        && (column == Column.FILE
                                || rows.stream()
                                        .anyMatch(row -> !column.text(row).isEmpty())))
                .toList();
        Table table = new Table(columns.stream().map(Column::title).toArray());
        rows.forEach(row -> table.row(columns.stream()
                .map(column -> SafeText.escape(column.text(row)))
                .toArray()));
        table.print(terminal::line);
        rows.stream()
                .filter(row -> row.game() == null)
                .forEach(row ->
                        terminal.warn(row.item().place() + ": " + row.entry().fault()));
    }

    private void print(Summary summary) {
        terminal.line("");
        terminal.line(summary.headline());
        if (!summary.maps().isEmpty()) {
            Table maps = new Table("won-drawn-lost", "as A", "as B");
            summary.maps().forEach(map -> maps.row(SafeText.escape(map.map()), map.asA(), map.asB()));
            terminal.line("");
            maps.print(terminal::line);
        }
        for (Summary.Group group : summary.losses()) {
            terminal.line("");
            terminal.line(group.pattern().words() + ": " + group.games().size());
            for (Row row : group.games()) {
                Loss loss = Objects.requireNonNull(row.loss());
                terminal.line("  " + row.item().name() + ", round " + loss.round()
                        + (loss.dragon() < 0 ? "" : ", dragon " + loss.dragon()));
            }
        }
    }

    private static Map<String, @Nullable Object> fields(Row row) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        Stream.of(Column.values()).forEach(column -> fields.put(column.key(), column.value(row)));
        Loss loss = row.loss();
        fields.put("decidingRound", loss == null ? null : loss.round());
        fields.put("decidingDragon", loss == null || loss.dragon() < 0 ? null : loss.dragon());
        return fields;
    }

    private static Map<String, Object> fields(Summary summary) {
        Map<String, List<String>> losses = new LinkedHashMap<>();
        summary.losses()
                .forEach(group -> losses.put(
                        group.pattern().words(),
                        group.games().stream().map(row -> row.item().name()).toList()));
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("total", summary.total());
        fields.put("maps", summary.maps());
        fields.put("losses", losses);
        return fields;
    }

    /** A spreadsheet would run text that begins like a formula, so such text gets an apostrophe. */
    private static String csvCell(@Nullable Object value) {
        if (!(value instanceof String text)) {
            return Objects.toString(value, "");
        }
        String plain = text.strip().matches("(?s)[-=+@].*") ? "'" + text : text;
        return plain.matches("(?s).*[\",;].*") ? '"' + plain.replace("\"", "\"\"") + '"' : plain;
    }
}
