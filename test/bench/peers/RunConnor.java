import connor.ConnorModel;
import connor.ConnorPartition;
import connor.utils.Table;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.rdf.model.ModelFactory;
import org.apache.jena.reasoner.ReasonerRegistry;

/** Arguments: a Turtle file, a file of candidate IRIs, the depth, a timeout, targets. Prints a JSON line a target. */
public class RunConnor {
  public static void main(String[] args) throws Exception {
    var triples = ModelFactory.createDefaultModel().read(args[0], "TURTLE");
    var model = new ConnorModel(ModelFactory.createInfModel(ReasonerRegistry.getTransitiveReasoner(), triples));
    var candidates = Table.ofArity(1);
    for (String iri : Files.readAllLines(Path.of(args[1]))) candidates.addInitRow(List.of(NodeFactory.createURI(iri)));
    var timer = new Timer(true);
    for (String target : List.of(args).subList(4, args.length)) {
      var cut = new AtomicBoolean();
      timer.schedule(new TimerTask() { public void run() { cut.set(true); } }, Long.parseLong(args[3]));
      long start = System.nanoTime();
      var partition = new ConnorPartition(model, List.of(target), candidates, Integer.parseInt(args[2]));
      partition.fullPartitioning(cut);
      double ms = (System.nanoTime() - start) / 1e6;
      String json = partition.toJson().replaceAll("\"intension\":.*\n", "").replace("\n", "");
      System.out.println("{\"ms\":" + ms + "," + json.substring(1));
    }
  }
}
