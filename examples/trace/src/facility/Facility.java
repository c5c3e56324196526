package facility;

/** A court, a pool or a hall. */
public class Facility {
  private String condition = "good";
  private boolean open = true;

  public void updateCondition(String inspected) {
    condition = inspected;
  }

  public void closeFacility() {
    open = false;
  }
}
