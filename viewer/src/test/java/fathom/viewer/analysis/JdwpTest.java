package fathom.viewer.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.ClassPrepareRequest;
import fathom.engine.host.Jdwp;
import fathom.engine.host.Match;
import fathom.engine.host.Players;
import fathom.engine.host.Thought;
import fathom.engine.io.InputException;
import fathom.engine.map.Maps;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.timeline.Timeline;
import fathom.viewer.StarterProject;
import fathom.viewer.analysis.edit.RunAgain;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class JdwpTest {
    private static final Duration TURN_LIMIT = Duration.ofMillis(100);

    @TempDir
    Path folder;

    @Test
    void aGameWaitsAtABreakpointAndTheTurnHitsItAgainInANewBuild() throws Exception {
        StarterProject project = StarterProject.withTheBug(folder.resolve("mybot"));
        Timeline whole = project.play();
        int port;
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = taken.getLocalPort();
            assertThrows(InputException.class, () -> Jdwp.listen(port, List.of(), null));
        }
        try (Jdwp debugger = Jdwp.listen(port, List.of(), null);
                Match match = new Match(
                        Maps.load("lagoon", warning -> {}),
                        1,
                        Players.find(project.bot()).open(TURN_LIMIT),
                        Players.find(project.bot()).open(TURN_LIMIT),
                        DebugSwitches.ALL)) {
            VirtualMachine ide = attach(port);
            CompletableFuture<Boolean> played = behind(match::playTurn);
            EventSet stop = awaitBreakpoint(ide, "round 0, dragon 0");
            assertThrows(TimeoutException.class, () -> played.get(5 * TURN_LIMIT.toMillis(), TimeUnit.MILLISECONDS));
            stop.resume();
            assertTrue(played.get());
            assertEquals(List.of(), match.timeline().notices());
            assertEquals(whole.action(0), match.timeline().action(0));

            int turn = whole.turnOf(StarterProject.ROUND, StarterProject.DRAGON);
            assertEquals("MOVE N", runAgain(debugger, ide, whole, turn, project));
            project.fix();
            assertEquals("MOVE W", runAgain(debugger, ide, whole, turn, project));
        }
        assertFalse(Jdwp.open().isPresent());
    }

    private static String runAgain(Jdwp debugger, VirtualMachine ide, Timeline game, int turn, StarterProject project)
            throws Exception {
        CompletableFuture<Thought> again = behind(() -> RunAgain.under(debugger, game, turn, project.bot()));
        EventSet stop = awaitBreakpoint(ide, "round 37, dragon 4");
        assertFalse(again.isDone());
        stop.resume();
        return again.get().reply().action().toString();
    }

    private static <T> CompletableFuture<T> behind(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, job -> new Thread(job).start());
    }

    private static VirtualMachine attach(int port) throws Exception {
        AttachingConnector socket = Bootstrap.virtualMachineManager().attachingConnectors().stream()
                .filter(connector -> connector.transport().name().equals("dt_socket"))
                .findFirst()
                .orElseThrow();
        Map<String, Connector.Argument> arguments = socket.defaultArguments();
        arguments.get("hostname").setValue("127.0.0.1");
        arguments.get("port").setValue("" + port);
        VirtualMachine vm = socket.attach(arguments);
        ClassPrepareRequest loading = vm.eventRequestManager().createClassPrepareRequest();
        loading.addClassFilter("mybot.MyBot");
        loading.enable();
        return vm;
    }

    /** As an IDE does, it sets the breakpoint in each copy of the class as that is loaded. */
    private static EventSet awaitBreakpoint(VirtualMachine vm, String where) throws InterruptedException {
        while (true) {
            EventSet events = vm.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof BreakpointEvent hit) {
                    assertEquals(where, hit.thread().name());
                    return events;
                }
                if (event instanceof ClassPrepareEvent loaded) {
                    vm.eventRequestManager()
                            .createBreakpointRequest(loaded.referenceType()
                                    .methodsByName("decide")
                                    .get(0)
                                    .location())
                            .enable();
                }
            }
            events.resume();
        }
    }
}
