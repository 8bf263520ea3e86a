"""What results and scenarios show together: comparisons, bisection and coverage."""
