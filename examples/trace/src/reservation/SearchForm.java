package reservation;

/** Where the clerk enters a code. */
public class SearchForm {
  private final Schedule schedule = new Schedule();

  public String searchByCode(String code) {
    return showReservation(schedule.findReservationByCode(code));
  }

  private String showReservation(Reservation found) {
    return found == null ? "No such code" : found.court + " on " + found.date;
  }
}
