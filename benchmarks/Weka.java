import java.util.Arrays;
import java.util.Random;
import weka.classifiers.Classifier;
import weka.classifiers.Evaluation;
import weka.core.Instances;
import weka.core.converters.ConverterUtils.DataSource;

/** Prints the seconds for ten ten-fold cross-validations, and their mean kappa. */
public class Weka {
    public static void main(String[] words) throws Exception {
        Instances table = DataSource.read(words[0]);
        table.setClassIndex(table.numAttributes() - 1);
        Classifier model = Classifier.forName(words[1], Arrays.copyOfRange(words, 2, words.length));
        double kappa = 0;
        long start = System.nanoTime();
        for (int seed = 1; seed <= 10; seed++) {
            Evaluation scores = new Evaluation(table);
            scores.crossValidateModel(model, table, 10, new Random(seed));
            kappa += scores.kappa() / 10;
        }
        System.out.println((System.nanoTime() - start) / 1e9 + " " + kappa);
    }
}
